api: ops.floor_mod
about: What is left after a division that rounds down, so it has the sign of the divisor.
gradient: true
like: ops.add
signature: "(x: tensor | number, y: tensor | number)"
binder: operator
op: floor_modulo
dtypes: real - bfloat16
changes:
- release: 2.6
  summary: uint16, uint32 and uint64 are refused.
  source: infer/floor_mod.cc
  dtypes: real - bfloat16 - uint16 - uint32 - uint64
examples:
- ops.floor_mod(Tensor([7, -3], ms.int32), 2)
- ops.floor_mod(Tensor([7, 3], ms.uint16), Tensor([7, 3], ms.uint16))
