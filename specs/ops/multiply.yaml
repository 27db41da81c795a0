api: ops.multiply
alias: ops.mul
