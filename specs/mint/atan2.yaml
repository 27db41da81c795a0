api: mint.atan2
accuracy: 1 ulp
examples:
  - "mint.atan2(Tensor([1.5, -4.0]), Tensor([2.0, 3.0]))"
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      plain:
        signature: "(input: tensor | number, other: tensor | number)"
        binder: operator
        kernel: atan2
        cast: {ints + bool: float32}
        no_kernel: all - complex
        dtypes: all - complex
