api: ops.DataFormatDimMap
about: For each axis of one image layout, its place in the other.
form: class
init: "(src_format: str = 'NHWC', dst_format: str = 'NCHW')"
signature: "(input_x: tensor, /)"
op: map_layout_axes
dtypes: int32 + int64
example: ops.DataFormatDimMap()(Tensor([0, 1, 2, 3], ms.int32))
