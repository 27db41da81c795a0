api: mint.logsumexp
since: 2.5
gradient: true
like: ops.logsumexp
signature: "(input: tensor, dim: ints, keepdim: bool = False)"
binder: operator
dtypes: none
no_kernel: bool + signed + uint8 + floats - float64
cast: {bool + ints: float32}
example: mint.logsumexp(Tensor([[1, 5], [4, 2]], ms.float32), 1)
