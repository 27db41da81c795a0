api: Tensor.eq
examples:
  - "Tensor([7, -3], ms.int32).eq(7)"
  - "Tensor([7, 3], ms.uint16).eq(7)"
changes:
  - release: "2.2.0"
    summary: The method is new.
    source: v2.2.0 mindspore/python/mindspore/common/tensor.py
    add:
      plain: {like: ops.equal, signature: "(other: tensor | number)", binder: operator}

  - release: "2.9.0"
    summary: An int may be compared with a uint16, uint32 or uint64 tensor.
    add:
      number:
        like: plain
        signature: "(other: number)"
        binder: operator
        promote: tabled-scalar
        scalars: float32
        refuses: []
    order: [number]
