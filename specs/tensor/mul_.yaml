api: Tensor.mul_
examples:
  - "x = Tensor([1.5, -4.0]); (x.mul_(2), x)"
changes:
  - release: "2.5.0"
    summary: The method is new. On the CPU it returns a new tensor and leaves this one unchanged.
    source: v2.5.0 mindspore/ops/api_def/mul_.yaml
    rows: [2.5/tensor-mul_]
    add:
      plain: {like: ops.mul, signature: "(other: tensor | number)", binder: operator}

  - release: "2.5.0"
    when: ascend
    summary: On Ascend the result is written into the tensor.
    source: v2.5.0 mindspore/ops/api_def/mul_.yaml
    rows: [2.5/tensor-mul_]
    update:
      plain: {in_place: true}
