api: Tensor.masked_fill
about: The tensor with a value wherever a mask is true.
gradient: true
overloads:
  fill: {like: ops.masked_fill, signature: "(mask: tensor, value: tensor | number | np.float)", with: {number: exact}}
changes:
- release: 2.3
  when: graph
  before: 2.5
  summary: >-
    Compiled code hands a Python number to `ops.masked_fill` as it is, so an int cannot fill a float tensor, nor a float
    an integer one.
  source: v2.3.0 mindspore/python/mindspore/_extends/parse/standard_method.py
  with: {number: own}
- release: 2.5
  summary: >-
    A Python number no longer takes the tensor's dtype, so an int cannot fill a float tensor, nor a float an integer
    one. A NumPy scalar is refused.
  source: api_def/masked_fill.yaml
  rows: [2.5/tensor-plain-methods]
  binder: parser
  signature: "(mask: tensor, value: tensor | number)"
  with: {number: own}
- release: 2.9
  summary: A Python number takes the tensor's dtype again, and a NumPy scalar is refused again.
  update: {fill: {binder: python, with: {number: float32}}}
examples:
- Tensor([1, 2, 3], ms.float32).masked_fill(Tensor([True, False, True]), 0)
- Tensor([1, 2, 3], ms.float32).masked_fill(Tensor([True, False, True]), np.float32(0))
