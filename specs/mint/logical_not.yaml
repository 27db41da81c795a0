api: mint.logical_not
since: 2.3
like: ops.logical_not
example: mint.logical_not(Tensor([True, False]))
