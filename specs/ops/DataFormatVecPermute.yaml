api: ops.DataFormatVecPermute
about: The four items of a shape, or pairs of them, in the order of another image layout.
form: class
init: "(src_format: str = 'NHWC', dst_format: str = 'NCHW')"
signature: "(input_x: tensor, /)"
op: permute_layout
dtypes: int32 + int64
example: ops.DataFormatVecPermute()(Tensor([1, 2, 3, 4], ms.int32))
