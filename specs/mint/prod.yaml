api: mint.prod
about: The product along some axes.
accuracy: 2 ulp + sum
since: 2.3
gradient: true
overload: by-dim
signature: "(input: tensor, dim: int = None, keepdim: bool = False, *, dtype: dtype = None)"
binder: operator
op: prod
no_kernel: bfloat16
cast: {bool + signed + uint8: int64}
refuses:
- {when: {args: {axes: {is: None}, keep: {equals: "True"}}}, fault: value, why: keeping an axis needs one to be named}
example: mint.prod(Tensor([[1, 5], [4, 2]], ms.int32), 0)
