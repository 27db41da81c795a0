api: mint.arcsin
alias: mint.asin
