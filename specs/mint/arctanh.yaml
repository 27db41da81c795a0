api: mint.arctanh
alias: mint.atanh
