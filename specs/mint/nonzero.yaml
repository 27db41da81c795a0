api: mint.nonzero
since: 2.3
alias: ops.nonzero
example: mint.nonzero(Tensor([True, False, True]), as_tuple=True)
