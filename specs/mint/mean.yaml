api: mint.mean
accuracy: 2 ulp + sum
changes:
  - release: "2.3.0"
    summary: The function exists.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      by-dim:
        signature: "(input: tensor, dim: ints | tensor = None, keepdim: bool = False, *, dtype: dtype = None)"
        binder: operator
        kernel: mean
        dtypes: all - bool
        no_kernel: bfloat16
        errors: {dtype: RuntimeError, value: RuntimeError}
examples:
  - "mint.mean(Tensor([[1, 5], [4, 2]], ms.float32), 0)"
