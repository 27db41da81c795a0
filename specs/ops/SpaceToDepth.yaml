api: ops.SpaceToDepth
about: Images whose square blocks of pixels are gathered into channels, with the original channel varying fastest.
form: class
gradient: true
init: "(block_size: int)"
signature: "(x: tensor, /)"
op: space_to_depth
with: {fastest: channel}
dtypes: all - bool - bfloat16
no_kernel: bool + bfloat16
errors: {no_kernel: TypeError}
refuses: [no-batch-of-images, block-of-one]
example: ops.SpaceToDepth(2)(Tensor([[[[1, 2], [3, 4]]]], ms.float32))
