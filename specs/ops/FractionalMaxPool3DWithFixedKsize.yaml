api: ops.FractionalMaxPool3DWithFixedKsize
about: As `ops.fractional_max_pool3d`, always with the positions.
form: class
gradient: true
like: ops.fractional_max_pool3d
init: "(ksize: int | tuple[int], output_shape: int | tuple[int], data_format: str = 'NCDHW')"
signature: "(x: tensor, random_samples: tensor, /)"
with: {kernel_size: ksize, output_size: output_shape, samples: random_samples, return_indices: True}
dtypes: floats - bfloat16 + int32 + int64
example: >-
  ops.FractionalMaxPool3DWithFixedKsize(1, (1, 1, 2))(Tensor([[[[[1, 5, 3, 2], [4, 0, 2, 6]], [[0, 1, 2, 3], [7, 1, 1,
  1]]]]], ms.float32), Tensor([[[0.5, 0.5, 0.5]]], ms.float32))
