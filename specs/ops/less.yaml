api: ops.less
about: Whether the first operand is less, element by element.
like: ops.add
signature: "(x: tensor | number, y: tensor | number)"
binder: operator
op: compare
with: {relation: less}
dtypes: real + bool - bfloat16 - uint16 - uint32 - uint64
changes:
- release: 2.2
  summary: The parameters `x` and `y` are now `input` and `other`.
  source: function/math_func.py
  portable: less(x, y)
  signature: "(input: tensor | number, other: tensor | number)"
- release: 2.3
  summary: "uint16, uint32 and uint64 work."
  source: ccsrc/plugin/device/cpu/kernel/arithmetic_logic_cpu_kernel.cc
  dtypes: real + bool - bfloat16
- release: 2.9
  summary: >-
    A number is no longer rounded to the tensor's dtype and cannot come first, and bfloat16, uint16, uint32 and uint64
    are no longer promoted.
  signature: "(input: tensor, other: tensor | number)"
  scalars: tensor
  refuses: [wide-unsigned-with-bool, number-to-wide-unsigned, bfloat16-operand]
examples:
- ops.less(Tensor([7, -3], ms.int32), 0)
- ops.less(Tensor([100], ms.uint8), -1)
