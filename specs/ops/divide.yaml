api: ops.divide
alias: ops.div
