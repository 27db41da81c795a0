api: Tensor.floor_
changes:
  - release: "2.5.0"
    summary: The method is new. It has no CPU kernel.
    source: v2.5.0 mindspore/python/mindspore/common/tensor.py
    add:
      plain: {signature: "()", kernel: floor, in_place: true, no_kernel: all, errors: {dtype: RuntimeError}}
examples:
  - "Tensor([-1.5, 0.5, 2.0], ms.float32).floor_()"
