api: mint.clip
since: 2.5
alias: mint.clamp
