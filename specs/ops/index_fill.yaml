api: ops.index_fill
about: The tensor with one value in the slices at some positions along an axis.
gradient: true
signature: "(x: tensor, axis: int | np.int | tensor, index: tensor, value: number | tensor)"
op: index_fill
requires: {axis: int32 + int64, index: int32, value: all - bfloat16}
dtypes: real - bfloat16
no_kernel: complex + bool + bfloat16
errors: {no_kernel: TypeError, index: RuntimeError, axis: RuntimeError}
example: ops.index_fill(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 1, Tensor([0, 2], ms.int32), 9)
