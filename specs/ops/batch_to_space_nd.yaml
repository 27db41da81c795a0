api: ops.batch_to_space_nd
about: Parts of the batch interleaved along the last axes, which are then cropped.
gradient: true
signature: "(input_x: tensor, block_shape: ints, crops: tuple | list)"
op: batch_to_space
dtypes: real - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
refuses:
- empty
example: ops.batch_to_space_nd(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), (2,), ((0, 1),))
