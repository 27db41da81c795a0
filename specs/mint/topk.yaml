api: mint.topk
accuracy: equal
changes:
  - release: "2.3.0"
    summary: The function exists.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      by-dim:
        signature: "(input: tensor, k: int, dim: int = -1, largest: bool = True, sorted: bool = True)"
        binder: operator
        kernel: topk
        dtypes: none
        no_kernel: real
        errors: {dtype: RuntimeError, axis: RuntimeError, value: RuntimeError}
  - release: "2.7.1"
    summary: A bad argument is now reported as such, before the lack of a CPU kernel.
    update:
      by-dim: {errors: {dtype: TypeError, axis: ValueError, value: ValueError}}
examples:
  - "mint.topk(Tensor([[1, 5], [4, 2]], ms.float32), 1)"
