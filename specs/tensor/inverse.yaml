api: Tensor.inverse
about: The inverse of each square matrix.
gradient: true
overloads: {square: {mirrors: ops.inverse}}
changes:
- release: 2.5
  when: ascend
  summary: It takes only float32, and also inverts matrices of one element.
  source: infer/matrix_inverse_ext.cc
  rows: [2.5/tensor-inverse]
  binder: parser
  add: {operator: {like: square, with: {one_by_one: inverted}, dtypes: float32}}
  deprecate: [square]
examples:
- Tensor([[0.0, 2.0], [4.0, 0.0]]).inverse()
- Tensor([[2.0]]).inverse()
