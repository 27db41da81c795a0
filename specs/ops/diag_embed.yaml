api: ops.diag_embed
about: Square matrices with the last axis on one diagonal, and zeros elsewhere.
gradient: true
signature: "(input: tensor, offset: int = 0, dim1: int = -2, dim2: int = -1)"
op: diag_embed
dtypes: real - bfloat16
refuses:
- empty
example: ops.diag_embed(Tensor([4, 5], ms.float32), 1)
