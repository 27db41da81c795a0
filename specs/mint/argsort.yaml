api: mint.argsort
about: The positions that would sort the elements along an axis.
since: 2.5
overload: by-dim
signature: "(input: tensor, dim: int = -1, descending: bool = False)"
binder: operator
op: argsort
dtypes: none
no_kernel: bool + real
errors: {dtype: RuntimeError, axis: RuntimeError}
changes:
- release: 2.6
  summary: The function takes `stable`.
  source: op_def/yaml/argsort_op.yaml
  signature: "(input: tensor, dim: int = -1, descending: bool = False, stable: bool = False)"
example: mint.argsort(Tensor([[1, 5], [4, 2]], ms.float32), stable=True)
