api: mint.max
about: The greatest elements along an axis or overall, in some forms with their positions.
accuracy: equal
gradient: true
since: 2.3
source: ops/extend/array_func.py
binder: operator
overloads:
  whole:
    signature: "(input: tensor, dim: None = None, keepdim: bool = False)"
    op: extreme
    dtypes: real
    no_kernel: bfloat16
    errors: {dtype: RuntimeError}
    refuses:
    - {when: {args: {keep: {equals: "True"}}}, fault: value, why: keeping an axis needs one to be named}
  by-dim:
    signature: "(input: tensor, dim: int, keepdim: bool = False)"
    op: extreme_with_indices
    dtypes: real
    no_kernel: bfloat16
    errors: {no_kernel: TypeError}
    refuses:
    - {when: {args: {axes: {is: tensor}}}, fault: binding, why: the axis cannot be a tensor}
    - empty
changes:
- release: 2.5
  summary: "`dim` can no longer be None, and a second tensor gives the elementwise maximum."
  source: api_def/max.yaml
  binder: parser
  add: {elementwise: {like: ops.maximum, signature: "(input: tensor, other: tensor)"}}
  update: {whole: {signature: "(input: tensor)", refuses: []}}
- release: 2.7.1
  summary: An empty tensor with no `dim` is now refused, where the result was whatever was in memory.
  update: {whole: {refuses: [empty]}}
examples:
- mint.max(Tensor([[1, 5], [4, 2]], ms.float32), 1)
- mint.max(Tensor([[1, 5], [4, 2]], ms.float32), None)
