api: Tensor.cumsum
about: The running sums along an axis.
accuracy: 1 ulp + sum
gradient: true
overload: by-axis
signature: "(axis: int = None, dtype: dtype | str | type = None)"
op: running_sum_then_cast
cast: {bool + int8 + int16 + uint8: int32}
changes:
- release: 2.5
  summary: The method also takes `dim`, and no longer a string or a Python type as its `dtype`.
  source: api_def/cumsum.yaml
  rows: [2.5/tensor-cumsum]
  binder: parser
  add:
    by-dim:
      like: by-axis
      signature: &by-dim "(dim: int, *, dtype: dtype = None)"
      callback: *by-dim
      agrees_with: by-axis
  update: {by-axis: {signature: &by-axis "(axis: int = None, dtype: dtype = None)", callback: *by-axis}}
  deprecate: [by-axis]
- release: 2.5
  when: graph
  summary: The CPU has no kernel for the `dim` form, which graph mode does not hand to Python.
  source: api_def/cumsum.yaml
  update: {by-dim: &native {like: mint.cumsum, callback: none}}
- release: 2.5
  when: ascend
  summary: >-
    On Ascend, except with `axis=`, bool input gives int64, other integers keep their dtype, and `dtype=` casts the
    input.
  source: api_def/cumsum.yaml
  update: {by-dim: *native}
examples:
- Tensor([[1, 5], [4, 2]], ms.int32).cumsum(dim=1)
- Tensor([100, 100], ms.int8).cumsum()
