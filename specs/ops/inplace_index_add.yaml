api: ops.inplace_index_add
about: Adds slices into a variable, at positions along an axis.
accuracy: 1 ulp + sum
signature: "(var: tensor, indices: tensor, updates: tensor, axis: int)"
op: scatter_along
in_place: true
dtypes: floats + signed + uint8 - int64 - bfloat16
requires: {indices: int32}
errors: {index: RuntimeError}
refuses:
- empty-for-the-kernel
example: >-
  x = Tensor([1, 2, 3], ms.float32); ops.inplace_index_add(x, Tensor([0, 2], ms.int32), Tensor([4, 5], ms.float32), 0);
  x
