api: ops.fills
about: A tensor of the input's shape and dtype, with one value throughout.
gradient: true
signature: "(x: tensor, value: number | tensor)"
op: full_like
no_kernel: all
example: ops.fills(Tensor([1, 2, 3], ms.float32), 2.0)
