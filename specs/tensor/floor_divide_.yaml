api: Tensor.floor_divide_
examples:
  - "x = Tensor([1.5, -4.0]); (x.floor_divide_(2), x)"
changes:
  - release: "2.6.0"
    summary: The method is new. On the CPU it returns a new tensor and leaves this one unchanged.
    source: v2.6.0 mindspore/ops/api_def/floor_divide_.yaml
    add:
      plain: {like: ops.floor_div, signature: "(other: tensor | number)", binder: operator}

  - release: "2.6.0"
    when: ascend
    summary: On Ascend the result is written into the tensor.
    source: v2.6.0 mindspore/ops/api_def/floor_divide_.yaml
    update:
      plain: {in_place: true}
