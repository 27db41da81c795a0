api: mint.arccosh
alias: mint.acosh
