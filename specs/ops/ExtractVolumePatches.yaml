api: ops.ExtractVolumePatches
about: The blocks that a window cuts from a batch of volumes, each laid along the channel axis.
form: class
gradient: true
init: "(kernel_size: ints, strides: ints, padding: str)"
signature: "(input_x: tensor, /)"
op: volume_patches
dtypes: real - bfloat16
example: ops.ExtractVolumePatches((1, 1, 1, 1, 2), 1, 'same')(Tensor([[[[[1, 2, 3]]]]]))
