api: mint.eye
since: 2.3
summary: New name for ops.eye.
alias: ops.eye
example: mint.eye(2)
