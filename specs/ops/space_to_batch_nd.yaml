api: ops.space_to_batch_nd
about: The last axes padded and cut into blocks, with a copy of the batch for each place in a block.
gradient: true
signature: "(input_x: tensor, block_size: ints, paddings: tuple | list)"
op: space_to_batch
dtypes: real - bfloat16
example: ops.space_to_batch_nd(Tensor([[[[1, 2], [3, 4]]]], ms.float32), (2, 2), ((0, 0), (1, 1)))
