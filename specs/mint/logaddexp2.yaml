api: mint.logaddexp2
since: 2.6
gradient: true
like: ops.logaddexp2
dtypes: none
no_kernel: floats - float64
example: mint.logaddexp2(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
