api: mint.logaddexp
since: 2.4
gradient: true
like: ops.logaddexp
dtypes: none
no_kernel: floats - float64
example: mint.logaddexp(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
