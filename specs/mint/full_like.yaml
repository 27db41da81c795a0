api: mint.full_like
about: A tensor of the input's shape, with one value throughout.
since: 2.5
summary: New function that fills the shape of a tensor with one value. It has a kernel on Ascend only.
gradient: true
signature: "(input: tensor, fill_value: number, *, dtype: dtype = None)"
op: full_like
no_kernel: all
example: mint.full_like(Tensor([1.5, 2.5]), 3)
