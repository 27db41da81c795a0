api: Tensor.masked_scatter_
about: The in-place form of `masked_scatter`.
since: 2.7.1
signature: "(mask: tensor, source: tensor)"
op: masked_scatter
in_place: true
no_kernel: all
requires: {mask: bool}
example: Tensor([1, 2, 3], ms.float32).masked_scatter_(Tensor([True, False, True]), Tensor([4, 5], ms.float32))
