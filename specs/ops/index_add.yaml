api: ops.index_add
about: Adds slices into a variable, at positions along an axis.
accuracy: 1 ulp + sum
gradient: true
signature: "(x: tensor, indices: tensor, y: tensor, axis: int, use_lock: bool = True, check_index_bound: bool = True)"
op: scatter_along
ignore: [use_lock, check_index_bound]
in_place: true
dtypes: floats + signed + uint8 - int64 - bfloat16
requires: {indices: int32}
errors: {index: RuntimeError}
refuses:
- {when: {args: {axis: {is: np.int | tensor}}}, fault: binding, why: the axis must be a Python int}
- empty-for-the-kernel
example: x = Tensor([1, 2, 3], ms.float32); ops.index_add(x, Tensor([0, 2], ms.int32), Tensor([4, 5], ms.float32), 0); x
