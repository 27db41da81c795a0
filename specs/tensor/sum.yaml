api: Tensor.sum
about: The sum along some axes.
accuracy: 1 ulp + sum
gradient: true
overload: by-axis
signature: "(axis: int | tuple[int] = None, dtype: dtype = None, keepdims: bool | int = False, initial: number = None)"
op: sum_with_initial
with: {axis_rule: strict, cast: last}
cast: {bool: int32}
result: {bool: int32, all: input}
dtype_argument: last
changes:
- release: 2.2
  summary: >-
    The method now calls ops.sum: bool input gives int64 and not int32, `axis` may be a list, and a float `initial`
    makes an integer sum a float.
  source: common/tensor.py
  signature: "(axis: ints = None, dtype: dtype = None, keepdims: bool = False, initial: number = None)"
  with: {axis_rule: distinct}
  cast: {}
  result: {}
- release: 2.3
  summary: "`dtype=` now casts the input before the sum, where it cast the result."
  source: common/tensor.py
  signature: "(axis: ints | tensor = None, dtype: dtype = None, keepdims: bool = False, initial: number = None)"
  with: {cast: first}
  dtype_argument: operands
- release: 2.5
  summary: The method takes `dim` and `keepdim`, and a bool in second place now means `keepdim`.
  source: api_def/sum.yaml
  rows: [2.5/tensor-sum]
  binder: parser
  add:
    by-dim:
      like: ops.sum
      signature: "(dim: ints | tensor = None, keepdim: bool = False, *, dtype: dtype = None)"
      agrees_with: by-axis
  deprecate: [by-axis]
examples:
- Tensor([[1, 5], [4, 2]], ms.int32).sum()
- Tensor([[1, 5], [4, 2]], ms.float32).sum(0, True)
- Tensor([0.5, 0.5]).sum(dtype=ms.int32)
