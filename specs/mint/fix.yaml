api: mint.fix
alias: mint.trunc
