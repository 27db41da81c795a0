api: ops.AdaptiveMaxPool3D
about: The greatest elements of regions that divide volumes into a given size, and their positions.
form: class
gradient: true
like: ops.adaptive_max_pool3d
signature: "(x: tensor, output_size: tensor, /)"
with: {return_indices: True}
requires: {output_size: int32}
example: ops.AdaptiveMaxPool3D()(Tensor([[[[[1, 2, 4, 3]]]]], ms.float32), Tensor([1, 1, 3], ms.int32))
