api: mint.min
about: The least elements along an axis or overall, in some forms with their positions.
accuracy: equal
gradient: true
since: 2.3
source: ops/extend/array_func.py
binder: operator
overloads:
  whole: {like: mint.max/whole, with: {pick: least}}
  by-dim: {like: mint.max/by-dim, with: {pick: least}}
changes:
- release: 2.5
  summary: "`dim` can no longer be None, and a second tensor gives the elementwise minimum."
  source: api_def/min.yaml
  binder: parser
  add: {elementwise: {like: ops.minimum, signature: "(input: tensor, other: tensor)"}}
example: mint.min(Tensor([[1, 5], [4, 2]], ms.float32), 1)
