api: mint.zeros_like
about: A tensor of the input's shape, full of zeros.
since: 2.3
summary: New function that gives zeros in the shape of a tensor. It has a kernel on Ascend only.
gradient: true
signature: "(input: tensor, *, dtype: dtype = None)"
op: full_like
with: {value: 0}
no_kernel: all
example: mint.zeros_like(Tensor([1.5, 2.5]))
