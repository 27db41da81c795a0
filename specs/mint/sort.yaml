api: mint.sort
accuracy: equal
changes:
  - release: "2.3.0"
    summary: The function exists.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      by-dim:
        signature: "(input: tensor, *, dim: int = -1, descending: bool = False, stable: bool = False)"
        binder: operator
        kernel: sort
        dtypes: none
        no_kernel: signed + uint8 + floats - float64
        errors: {dtype: RuntimeError, axis: RuntimeError}
  - release: "2.5.0"
    when: graph
    summary: Graph mode reports a bad argument as such, before the lack of a CPU kernel.
    update:
      by-dim: {errors: {dtype: TypeError, axis: ValueError}}
  - release: "2.7.1"
    summary: A bad argument is now reported as such, before the lack of a CPU kernel.
    update:
      by-dim: {errors: {axis: ValueError}}
examples:
  - "mint.sort(Tensor([[1, 5], [4, 2]], ms.float32), dim=0)"
