api: ops.negative
alias: ops.neg
