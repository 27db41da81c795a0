api: mint.bitwise_and
about: The bits that are set in both operands.
since: 2.4
overloads:
  tensor: {like: ops.bitwise_and, signature: "(input: tensor, other: tensor)", no_kernel: ints + bool}
  number: {like: tensor, signature: "(input: tensor, other: number)", binder: operator, no_kernel: ints + bool}
changes:
- release: 2.6
  summary: Two tensors work on the CPU.
  source: ccsrc/backend/common/expander/fallback/math_ops.cc
  update: {tensor: {no_kernel: none}}
- release: 2.7
  summary: bool, int8 and the unsigned dtypes no longer mix with other dtypes.
  update:
    tensor:
      refuses:
      - when: {mixed: true, args: {x: {dtype: bool + int8 + unsigned}}}
        fault: no_kernel
        raises: TypeError
        why: this dtype is not converted
      - when: {mixed: true, args: {y: {dtype: bool + int8 + unsigned}}}
        fault: no_kernel
        raises: TypeError
        why: this dtype is not converted
examples:
- mint.bitwise_and(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32))
- mint.bitwise_and(Tensor([7, -3], ms.int32), 2)
