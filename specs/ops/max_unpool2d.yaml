api: ops.max_unpool2d
about: Images of zeros, with each element at the position that pooling took it from.
gradient: true
signature: >-
  (x: tensor, indices: tensor, kernel_size: int | tuple[int], stride: int | tuple[int] = None,
  padding: int | tuple[int] = 0, output_size: tuple[int | np.int] = None)
op: max_unpool
with: {spatial: 2, batch: optional}
requires: {indices: int32 + int64}
dtypes: real - bfloat16
no_kernel: bfloat16
errors: {index: RuntimeError}
example: ops.max_unpool2d(Tensor([[[[5, 7]]]], ms.float32), Tensor([[[[1, 2]]]]), (1, 2))
