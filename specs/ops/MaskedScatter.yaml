api: ops.MaskedScatter
about: The tensor with successive values of a source wherever a mask is true.
form: class
signature: "(x: tensor, mask: tensor, updates: tensor, /)"
op: masked_scatter
promote: same
requires: {mask: bool}
dtypes: floats + signed + uint8 - bfloat16
errors: {no_kernel: TypeError}
changes:
- {release: 2.5, after: 2.0, summary: It takes bool., dtypes: floats + signed + bool + uint8 - bfloat16}
example: ops.MaskedScatter()(Tensor([1, 2, 3], ms.float32), Tensor([True, False, True]), Tensor([4, 5], ms.float32))
