api: mint.matmul
since: 2.3
gradient: true
like: ops.matmul
example: mint.matmul(Tensor([1.0, 2.0]), Tensor([3.0, 4.0]))
