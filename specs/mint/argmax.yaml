api: mint.argmax
changes:
  - release: "2.3.0"
    summary: The function exists.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      by-dim:
        signature: "(input: tensor, dim: int = None, keepdim: bool = False)"
        binder: operator
        kernel: position_of_extreme
        dtypes: none
        no_kernel: bool + real
        errors: {dtype: RuntimeError, axis: RuntimeError, empty: RuntimeError}
  - release: "2.5.0"
    after: "2.3.0"
    when: graph
    summary: The compiler rewrites the call to an operator that the CPU has.
    update:
      by-dim: {dtypes: bool + real, no_kernel: bfloat16, errors: {axis: ValueError}}
  - release: "2.7.1"
    summary: A bad argument is now reported as such, before the lack of a CPU kernel.
    update:
      by-dim: {errors: {axis: ValueError}}
examples:
  - "mint.argmax(Tensor([[1, 5], [4, 2]], ms.float32), 1)"
