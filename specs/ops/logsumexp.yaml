api: ops.logsumexp
about: The logarithm of the sum of the exponentials along some axes.
accuracy: 4 ulp + sum
gradient: true
signature: "(input: tensor, axis: ints, keep_dims: bool = False)"
op: logsumexp
dtypes: floats - bfloat16
with: {axis_rule: strict}
changes:
- release: 2.2
  summary: A tensor of rank 0 has the axes 0 and -1.
  source: common/tensor.py
  with: {axis_rule: distinct}
- release: 2.6
  summary: The parameters `axis` and `keep_dims` are now `dim` and `keepdim`.
  portable: logsumexp(input, axis, keep_dims)
  signature: "(input: tensor, dim: ints | tensor, keepdim: bool = False)"
  refuses:
  - {when: {args: {axes: {is: tensor}, keep: {equals: False}}}, fault: binding, why: a tensor cannot name the axis to drop}
- release: 2.8
  summary: An axis may be a NumPy integer, or a tensor without `keepdim` too.
  update: {main: {binder: operator, refuses: []}}
examples:
- ops.logsumexp(Tensor([[1, 5], [4, 2]], ms.float32), 1)
- ops.logsumexp(Tensor([[1, 5], [4, 2]], ms.float32), axis=0)
