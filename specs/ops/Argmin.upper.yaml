api: ops.Argmin
about: The position of the least element along an axis.
form: class
init: "(axis: int = -1, output_type: dtype = ms.int32)"
signature: "(x: tensor, /)"
op: position_as_type
with: {pick: least, index_type: output_type}
dtypes: real - bfloat16
refuses: [empty-at-run-time]
changes:
- {release: 2.8, summary: The axis may be a NumPy integer., update: {main: {binder: operator}}}
example: ops.Argmin(0, ms.int64)(Tensor([[1, 5], [4, 2]], ms.float32))
