api: ops.MaskedScatter
about: The tensor with successive values of a source wherever a mask is true.
form: class
gradient: true
signature: "(x: tensor, mask: tensor, updates: tensor, /)"
op: masked_scatter
dtypes: floats + signed + uint8 - bfloat16
requires: {mask: bool}
errors: {no_kernel: TypeError}
changes:
- release: 2.1
  summary: It takes bool.
  source: core/ops/masked_scatter.cc
  dtypes: floats + signed + bool + uint8 - bfloat16
- release: 2.7
  summary: The source may be a float of another width, or a signed integer of another width from int16 up.
  with: {width: any}
example: ops.MaskedScatter()(Tensor([1, 2, 3], ms.float32), Tensor([True, False, True]), Tensor([4, 5], ms.float32))
