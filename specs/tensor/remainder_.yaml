api: Tensor.remainder_
examples:
  - "x = Tensor([1.5, -4.0]); (x.remainder_(2), x)"
changes:
  - release: "2.7.0"
    summary: The method is new. On the CPU it returns a new tensor and leaves this one unchanged.
    add:
      plain: {like: ops.floor_mod, signature: "(other: tensor | number)", binder: operator}

  - release: "2.7.0"
    when: ascend
    summary: On Ascend the result is written into the tensor.
    source: r2.7.rc1 mindspore/ops/api_def/remainder_.yaml
    update:
      plain: {in_place: true}
