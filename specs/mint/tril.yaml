api: mint.tril
examples:
  - "mint.tril(Tensor([[1, 2, 3], [4, 5, 6]]))"
changes:
  - release: "2.4.0"
    summary: The function is new.
    source: v2.4.0 mindspore/python/mindspore/mint/__init__.py
    add:
      main:
        signature: "(input: tensor, diagonal: int | tensor = 0)"
        binder: operator
        kernel: triangle
        no_kernel: all
        errors: {rank: RuntimeError}
  - release: "2.7.1"
    summary: A tensor with fewer than two axes now raises ValueError.
    update:
      main: {errors: {rank: ValueError}}
