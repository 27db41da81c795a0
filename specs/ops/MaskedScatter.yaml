api: ops.MaskedScatter
about: The tensor with successive values of a source wherever a mask is true.
form: class
signature: "(x: tensor, mask: tensor, updates: tensor, /)"
op: masked_scatter
promote: same
requires: {mask: bool}
example: ops.MaskedScatter()(Tensor([1, 2, 3], ms.float32), Tensor([True, False, True]), Tensor([4, 5], ms.float32))
