api: ops.ArgMaxWithValue
about: The position of the greatest element along an axis, and that element.
accuracy: equal
form: class
gradient: true
init: "(axis: int = 0, keep_dims: bool = False)"
signature: "(x: tensor, /)"
op: indices_with_extreme
with: {pick: greatest, index_dtype: int32}
dtypes: real - bfloat16
refuses: [empty]
changes:
- release: 2.3
  summary: The indices are now int64, not int32.
  source: core/ops/ops_func_impl/argmax_with_value.cc
  with: {index_dtype: int64}
- {release: 2.8, summary: The axis may be a NumPy integer., update: {main: {binder: operator}}}
example: ops.ArgMaxWithValue(1)(Tensor([[1, 5], [4, 2]], ms.float32))
