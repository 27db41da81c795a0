api: mint.negative
alias: mint.neg
