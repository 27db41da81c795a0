api: mint.lerp
since: 2.5
like: ops.lerp
binder: operator
changes:
- release: 2.7
  summary: An int weight raises RuntimeError, not TypeError.
  signature: "(input: tensor, end: tensor, weight: tensor | float | int)"
