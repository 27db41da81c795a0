api: ops.masked_fill
about: The tensor with a value wherever a mask is true.
gradient: true
overload: fill
signature: "(input_x: tensor, mask: tensor, value: tensor | number | np.float)"
op: masked_fill
dtypes: all - bfloat16
requires: {mask: bool}
refuses: [empty-for-the-kernel]
changes:
- release: 2.3
  summary: A Python number no longer takes the tensor's dtype, so an int cannot fill a float tensor, nor a float an integer one.
  source: core/ops/ops_def/masked_fill_op.yaml
  update:
    fill: {signature: "(input_x: tensor, mask: tensor, value: tensor | number)", binder: operator, with: {number: own}}
- release: 2.5
  summary: The value may be a float of another width, or a signed integer of another width from int16 up.
  source: infer/masked_fill.cc
  with: {width: any}
- {release: 2.7, summary: The tensor may be empty., refuses: []}
examples:
- ops.masked_fill(Tensor([1, 2, 3], ms.float32), Tensor([True, False, True]), 0)
- ops.masked_fill(Tensor([1, 2, 3], ms.float32), Tensor([True, False, True]), Tensor(0, ms.float64))
