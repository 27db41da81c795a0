api: mint.diff
about: Each element less the one before it along an axis, taken `n` times.
since: 2.5
gradient: true
signature: "(input: tensor, n: int = 1, dim: int = -1, prepend: tensor = None, append: tensor = None)"
op: differences
dtypes: all - complex - int16 - float64
refuses:
- {when: {args: {n: {within: 1..}}}, fault: no_kernel, why: the CPU cannot slice and subtract for it}
changes:
- release: 2.7.1
  summary: It has a CPU kernel, and `n` may be a tensor.
  signature: "(input: tensor, n: int | tensor = 1, dim: int = -1, prepend: tensor = None, append: tensor = None)"
  refuses:
  - &empty-axis {when: {empty: true}, fault: undefined, why: an empty axis cannot always be sliced}
- release: 2.8
  summary: "`dim` may be a tensor."
  binder: operator
  refuses:
  - {when: {args: {n: {is: np.int}}}, fault: binding, why: "`n` is a Python int or a tensor"}
  - {when: {args: {axis: {is: np.int}}}, fault: binding, why: "`dim` is a Python int or a tensor"}
  - *empty-axis
example: mint.diff(Tensor([1, 2, 4], ms.float32))
