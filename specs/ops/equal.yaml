api: ops.equal
about: Whether the operands are equal, element by element.
overloads: {plain: {like: ops.add, op: compare, with: {relation: equal}, dtypes: all - uint64 - bfloat16}}
changes:
- release: 2.2
  summary: uint64 works.
  source: ccsrc/plugin/device/cpu/kernel/arithmetic_logic_cpu_kernel.cc
  dtypes: all - bfloat16
- release: 2.9
  summary: >-
    A number is no longer rounded to the tensor's dtype and cannot come first, and bfloat16, uint16, uint32 and uint64
    are no longer promoted.
  update:
    plain:
      signature: "(input: tensor, other: tensor | number)"
      binder: operator
      scalars: tensor
      refuses: [wide-unsigned-with-bool, number-to-wide-unsigned, bfloat16-operand]
examples:
- ops.equal(Tensor([7, -3], ms.int32), 7)
- ops.equal(Tensor([44], ms.int8), 300)
