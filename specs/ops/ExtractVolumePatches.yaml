api: ops.ExtractVolumePatches
gradient: true
signature: "(input_x: tensor, /, kernel_size: ints, strides: ints, padding: str)"
op: volume_patches
dtypes: real - bfloat16
example: ops.ExtractVolumePatches((1, 1, 1, 1, 2), 1, 'same')(Tensor([[[[[1, 2, 3]]]]]))
