api: Tensor.nansum
accuracy: 1 ulp + sum
gradient: true
overload: by-axis
like: ops.nansum
signature: "(axis: ints | tensor = None, keepdims: bool = False, dtype: dtype = None)"
binder: operator
changes:
- release: 2.5
  summary: "`dtype` is now keyword-only. `dim` and `keepdim` are declared, but the CPU's callback refuses those names."
  source: api_def/nansum.yaml
  rows: [2.5/tensor-nansum]
  portable: nansum(axis=axis, keepdims=keepdims, dtype=dtype)
  binder: parser
  add:
    by-dim:
      like: ops.nansum
      signature: "(dim: ints | tensor = None, keepdim: bool = False, *, dtype: dtype = None)"
      callback: >-
        (axis: int | np.int | tuple[int | np.int] | list[int | np.int] | tensor = None, keepdims: bool = False, *,
        dtype: dtype = None)
  update: {by-axis: {signature: "(axis: ints = None, keepdims: bool = False, *, dtype: dtype = None)", binder: parser}}
  deprecate: [by-axis]
- release: 2.5
  when: graph
  summary: The CPU has no kernel for the `dim` form, which graph mode does not hand to Python.
  source: api_def/nansum.yaml
  add:
    by-dim: &native
      signature: "(dim: ints | tensor = None, keepdim: bool = False, *, dtype: dtype = None)"
      op: nansum
      dtypes: bool + real
      no_kernel: all
      cast: {bool + signed + uint8: int64}
- release: 2.5
  when: ascend
  summary: On Ascend `dim` and `keepdim` work, and signed integers and uint8 sum to int64, except with `axis=`.
  source: infer/nansum.cc
  add: {by-dim: *native}
examples:
- Tensor([1.0, nan]).nansum(0, False, ms.float64)
- Tensor([1.0, nan]).nansum(dim=0)
