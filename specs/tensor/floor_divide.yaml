api: Tensor.floor_divide
examples:
  - "Tensor([7, -3], ms.int32).floor_divide(Tensor([2, 2], ms.int32))"
  - "Tensor([7, -3], ms.int32).floor_divide(2)"
changes:
  - release: "2.2.0"
    summary: The method is new.
    source: v2.2.0 mindspore/python/mindspore/common/tensor.py
    add:
      plain: {like: ops.floor_div, signature: "(other: tensor | number)", binder: operator}

  - release: "2.6.0"
    summary: A number as the operand has no CPU kernel.
    source: v2.6.0 mindspore/ops/api_def/floor_divide.yaml
    add:
      number: {like: plain, signature: "(other: number)", binder: operator, no_kernel: all}
    order: [number]
