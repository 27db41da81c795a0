api: Tensor.resize
about: The elements in another shape, cut short or followed by zeros.
gradient: true
signature: "(*new_shape: int | np.int | tuple[int | np.int])"
op: resize
refuses:
- &numpy-length {when: {args: {shape: {is_not: "int | tuple[int]"}}}, fault: undefined, why: a NumPy int is refused only where it shrinks}
changes:
- release: 2.3
  summary: A length can no longer be a NumPy int.
  source: core/ops/ops_def/reshape_op.yaml
  signature: "(*new_shape: int | tuple[int])"
  refuses: []
- release: 2.8
  summary: A length may be a NumPy int again.
  refuses: [*numpy-length]
  signature: "(*new_shape: int | np.int | tuple[int | np.int])"
example: Tensor([1, 2, 3], ms.float32).resize(2, 2)
