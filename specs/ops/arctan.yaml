api: ops.arctan
alias: ops.atan
