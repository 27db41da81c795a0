api: mint.arccos
alias: mint.acos
