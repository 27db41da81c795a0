api: ops.DepthToSpace
about: Images whose channels are spread out into square blocks of pixels, with the original channel varying fastest.
form: class
gradient: true
init: "(block_size: int)"
signature: "(x: tensor, /)"
op: depth_to_space
with: {fastest: channel}
dtypes: all - bool - bfloat16
no_kernel: bool + bfloat16
errors: {no_kernel: TypeError}
refuses: [no-batch-of-images, block-of-one]
example: ops.DepthToSpace(2)(Tensor([[[[1]], [[2]], [[3]], [[4]]]], ms.float32))
