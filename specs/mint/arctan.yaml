api: mint.arctan
alias: mint.atan
