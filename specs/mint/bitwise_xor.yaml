api: mint.bitwise_xor
examples:
  - "mint.bitwise_xor(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32))"
  - "mint.bitwise_xor(Tensor([7, -3], ms.int32), 2)"
changes:
  - release: "2.4.0"
    summary: The function is new.
    source: v2.4.0 mindspore/python/mindspore/mint/__init__.py
    add:
      tensor: {like: ops.bitwise_xor, signature: "(input: tensor, other: tensor)", no_kernel: ints + bool}
      number: {like: tensor, signature: "(input: tensor, other: number)", binder: operator}
