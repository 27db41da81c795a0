api: mint.var
accuracy: 4 ulp + sum
changes:
  - release: "2.5.0"
    summary: The function exists.
    source: v2.5.0 mindspore/python/mindspore/mint/__init__.py
    add:
      by-dim:
        signature: "(input: tensor, dim: ints = None, *, correction: int = 1, keepdim: bool = False)"
        binder: operator
        kernel: spread
        dtypes: none
        no_kernel: floats - float64
        errors: {dtype: RuntimeError, axis: RuntimeError, value: RuntimeError}
  - release: "2.5.0"
    when: graph
    summary: Graph mode reports a bad argument as such, before the lack of a CPU kernel.
    update:
      by-dim: {errors: {dtype: TypeError, axis: ValueError}}
  - release: "2.7.1"
    summary: A bad argument is now reported as such, before the lack of a CPU kernel.
    update:
      by-dim: {errors: {dtype: TypeError, axis: ValueError}}
examples:
  - "mint.var(Tensor([[1, 5], [4, 2]], ms.float32))"
