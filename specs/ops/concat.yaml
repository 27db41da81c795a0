api: ops.concat
alias: ops.cat
