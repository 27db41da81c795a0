api: ops.cummax
about: The greatest element so far along an axis, and its position.
signature: "(input: tensor, axis: int)"
op: running_extreme
binder: operator
dtypes: real - bfloat16
example: ops.cummax(Tensor([[1, 5], [4, 2]], ms.float32), 1)
