api: mint.cummin
about: The least element so far along an axis, and its position.
since: 2.4
gradient: true
like: mint.cummax
with: {pick: least}
dtypes: none
no_kernel: real
example: mint.cummin(Tensor([[1, 5], [4, 2]], ms.float32), 1)
