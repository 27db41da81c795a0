api: ops.CompareAndBitpack
about: Whether each element exceeds a threshold, with eight answers packed into each uint8.
form: class
signature: "(x: tensor, y: tensor, /)"
op: pack_comparisons
promote: same
dtypes: all - unsigned - complex - bfloat16
example: ops.CompareAndBitpack()(Tensor([1, 5, 2, 6, 3, 7, 4, 8], ms.float32), Tensor(4, ms.float32))
