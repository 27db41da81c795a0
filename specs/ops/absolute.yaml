api: ops.absolute
alias: ops.abs
