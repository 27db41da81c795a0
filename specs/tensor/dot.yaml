api: Tensor.dot
examples:
  - "Tensor([1.0, 2.0]).dot(Tensor([3.0, 4.0]))"
  - "Tensor([[1.0, 2.0]]).dot(Tensor([[3.0], [4.0]]))"
overloads:
  matrices: {like: ops.dot, signature: "(other: tensor)"}
changes:
  - release: "2.5.0"
    when: ascend
    summary: It takes two vectors and no longer matrices. The CPU still does the opposite.
    source: v2.5.0 mindspore/ops/api_def/dot.yaml
    rows: [2.5/tensor-dot]
    binder: parser
    add:
      vectors: {like: matrices, kernel: vector_dot}
    deprecate: [matrices]
