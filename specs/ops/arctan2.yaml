api: ops.arctan2
alias: ops.atan2
