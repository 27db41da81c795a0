api: ops.arccos
alias: ops.acos
