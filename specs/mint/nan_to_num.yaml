api: mint.nan_to_num
since: 2.4
like: ops.nan_to_num
