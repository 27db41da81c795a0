api: ops.scatter_nd
about: Zeros of a shape, with values added at the coordinates that lie along the last axis of the indices.
accuracy: 1 ulp + sum
gradient: true
signature: "(indices: tensor, updates: tensor, shape: tuple[int] | tensor)"
binder: operator
op: scatter_nd_into_zeros
requires: {indices: signed - int8}
dtypes: all - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError, index: RuntimeError}
example: ops.scatter_nd(Tensor([[0], [2]]), Tensor([4, 5], ms.float32), (3,))
