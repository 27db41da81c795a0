api: ops.expand
about: The tensor repeated along new axes and those of length 1, to reach a shape.
gradient: true
signature: "(input_x: tensor, size: tensor)"
op: broadcast_to
view: false
requires: {shape: int16 + int32 + int64}
dtypes: int8 + int32 + uint8 + float16 + float32
example: ops.expand(Tensor([1, 2, 3], ms.float32), Tensor([2, -1]))
