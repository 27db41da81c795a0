api: Tensor.sum_to_size
about: The sums along the axes that a shape lacks, or has with length 1.
accuracy: 1 ulp + sum
gradient: true
signature: "(*size: int | np.int | tuple[int | np.int])"
op: sum_to_size
with: {leading_axes: first}
view: true
changes:
- {release: 2.7, summary: "All axes are summed at once, so the sum is rounded once.", with: {leading_axes: together}}
- release: 2.7
  summary: A length can no longer be a NumPy int, unless nothing is summed.
  refuses:
  - &numpy-length {when: {args: {shape: {is_not: "int | tuple[int]"}}}, fault: undefined, why: a NumPy int is refused only where something is summed}
- release: 2.7.1
  summary: A sum of no elements is whatever was in memory.
  refuses:
  - *numpy-length
  - &no-elements {when: {empty: true}, fault: undefined, why: nothing is written to the result}
- release: 2.8
  summary: A length may be a NumPy int again.
  refuses: [*no-elements]
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).sum_to_size(1, 3)
