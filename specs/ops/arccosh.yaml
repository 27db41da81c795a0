api: ops.arccosh
alias: ops.acosh
