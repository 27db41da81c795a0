api: mint.cumsum
accuracy: 1 ulp + sum
changes:
  - release: "2.3.0"
    summary: The function exists.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      by-dim:
        signature: "(input: tensor, dim: int, dtype: dtype = None)"
        binder: operator
        kernel: running_sum
        dtypes: none
        no_kernel: all
        cast: {bool: int64}
        errors: {axis: RuntimeError}
  - release: "2.7.1"
    summary: A bad argument is now reported as such, before the lack of a CPU kernel.
    update:
      by-dim: {errors: {axis: ValueError}}
examples:
  - "mint.cumsum(Tensor([[1, 5], [4, 2]], ms.int32), 1)"
