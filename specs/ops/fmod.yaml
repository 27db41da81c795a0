api: ops.fmod
about: What is left after a division that rounds towards zero, so it has the sign of the dividend.
gradient: true
overload: plain
signature: "(input: tensor | number, other: tensor | number)"
binder: operator
op: rest_of_truncated_division
dtypes: int8 + int32 + uint8 + floats - bfloat16
refuses: [two-numbers]
changes:
- {release: 2.9, summary: Every real dtype and bool work., dtypes: real + bool}
examples:
- ops.fmod(Tensor([7, -3], ms.int32), 2)
- ops.fmod(Tensor([7.0], ms.float16), 2)
