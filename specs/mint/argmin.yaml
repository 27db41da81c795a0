api: mint.argmin
changes:
  - release: "2.4.0"
    summary: The function exists.
    source: v2.4.0 mindspore/python/mindspore/mint/__init__.py
    add:
      by-dim:
        signature: "(input: tensor, dim: int = None, keepdim: bool = False)"
        binder: operator
        kernel: position_of_extreme
        with: {end: least}
        dtypes: none
        no_kernel: bool + real
        errors: {dtype: RuntimeError, axis: RuntimeError, empty: RuntimeError}
  - release: "2.7.1"
    summary: A bad argument is now reported as such, before the lack of a CPU kernel.
    update:
      by-dim: {errors: {axis: ValueError}}
examples:
  - "mint.argmin(Tensor([[1, 5], [4, 2]], ms.float32), 1)"
