api: ops.ExtractVolumePatches
gradient: true
overloads:
  main:
    signature: "(input_x: tensor, /, kernel_size: ints, strides: ints, padding: str)"
    kernel: volume_patches
    dtypes: real - bfloat16
examples:
  - "ops.ExtractVolumePatches((1, 1, 1, 1, 2), 1, 'same')(Tensor([[[[[1, 2, 3]]]]]))"
