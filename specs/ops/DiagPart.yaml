api: ops.DiagPart
about: The elements whose coordinates in the first half of the axes are those in the second.
form: class
gradient: true
signature: "(input_x: tensor, /)"
op: diag_part
dtypes: floats + complex + int32 + int64 - bfloat16
example: ops.DiagPart()(Tensor([[1, 2], [3, 4]], ms.float32))
