api: ops.cummax
about: The greatest element so far along an axis, and its position.
signature: "(input: tensor, axis: int)"
op: running_extreme
binder: operator
dtypes: real - bfloat16
refuses:
- {when: {args: {axis: {is: np.int, within: 0..}}}, fault: binding, why: an axis from 0 on must be a Python int}
changes:
- {release: 2.8, summary: The axis may be a NumPy int., refuses: []}
example: ops.cummax(Tensor([[1, 5], [4, 2]], ms.float32), 1)
