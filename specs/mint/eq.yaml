api: mint.eq
examples:
  - "mint.eq(Tensor([7, -3], ms.int32), 7)"
  - "mint.eq(Tensor([7, 3], ms.uint16), 7)"
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.equal

  - release: "2.9.0"
    summary: An int may be compared with a uint16, uint32 or uint64 tensor.
    add:
      number:
        like: plain
        signature: "(input: tensor, other: number)"
        binder: operator
        promote: tabled-scalar
        scalars: float32
        refuses: []
    order: [number]
