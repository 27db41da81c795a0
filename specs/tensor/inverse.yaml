api: Tensor.inverse
examples:
  - "Tensor([[0.0, 2.0], [4.0, 0.0]]).inverse()"
  - "Tensor([[2.0]]).inverse()"
overloads:
  square: {like: ops.inverse, signature: "()"}
changes:
  - release: "2.5.0"
    when: ascend
    summary: It takes only float32, and also inverts matrices of one element.
    source: v2.5.0 mindspore/ops/infer/ops_func_impl/matrix_inverse_ext.cc
    rows: [2.5/tensor-inverse]
    binder: parser
    add:
      operator: {like: square, with: {one_by_one: inverted}, dtypes: float32}
    deprecate: [square]
