api: mint.ones_like
about: A tensor of the input's shape, full of ones.
since: 2.3
summary: New function that gives ones in the shape of a tensor. It has a kernel on Ascend only.
gradient: true
signature: "(input: tensor, *, dtype: dtype = None)"
op: full_like
with: {value: 1}
no_kernel: all
example: mint.ones_like(Tensor([1.5, 2.5]))
