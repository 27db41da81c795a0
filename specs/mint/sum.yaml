api: mint.sum
accuracy: 1 ulp + sum
since: 2.3
gradient: true
like: ops.sum
example: mint.sum(Tensor([[1, 5], [4, 2]], ms.int32), 0)
