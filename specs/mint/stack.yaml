api: mint.stack
examples:
  - "mint.stack([Tensor([1, 2, 3, 4]), Tensor([1, 2, 3, 4])])"
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      main:
        signature: "(tensors: tuple[tensor] | list[tensor], dim: int = 0)"
        binder: operator
        kernel: stack
        promote: same
        no_kernel: all
        errors: {mixed: RuntimeError}
