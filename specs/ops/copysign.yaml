api: ops.copysign
about: The magnitude of each element, negative where `other` is below zero.
gradient: true
signature: "(x: tensor, other: tensor | number)"
op: copy_negativity
promote: none
scalars: tensor
dtypes: real
requires: {y: bool + signed + uint8 + floats - bfloat16}
example: ops.copysign(Tensor([1, 2, 4], ms.float32), Tensor([-0.5, 0.25, 0.75], ms.float32))
