api: ops.rot90
about: The tensor turned in the plane of two axes by a number of right angles.
gradient: true
signature: "(input: tensor, k: int | bool, dims: tuple[int | np.int] | list[int | np.int])"
op: rot90
view: true
errors: {shape: RuntimeError}
refuses:
- when: {args: {axes: {is: "tuple[np.int] | list[np.int]"}, k: {differs: 0}}}
  fault: binding
  why: an axis to flip must be a Python int
changes:
- {release: 2.8, summary: An axis can be a NumPy int., refuses: []}
example: ops.rot90(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 1, (0, 1))
