api: mint.add
about: The sum of two operands, element by element. Where there is an `alpha`, it scales the second.
since: 2.3
gradient: true
overloads:
  unscaled: {signature: "(input: tensor | number, other: tensor | number)", binder: operator, op: add}
  scaled:
    signature: "(input: tensor | number, other: tensor | number, *, alpha: number)"
    binder: operator
    op: add_scaled
    accuracy: 1 ulp + sum
    refuses:
    - when: {dtype: ints, args: {alpha: {is: float | np.float}}}
      fault: value
      why: a float alpha needs float operands
    - when: {dtype: all - bool, args: {alpha: {is: bool | np.bool}}}
      fault: value
      why: a bool alpha needs bool operands
    - when: {dtype: bool, args: {alpha: {is: bool | np.bool}}}
      fault: no_kernel
      raises: TypeError
      why: the CPU takes no bool alpha
changes:
- release: 2.6
  summary: An `alpha` of the wrong kind raises TypeError, not ValueError.
  source: infer/binary_ext_op.cc
  update: {scaled: {errors: {value: TypeError}}}
examples:
- mint.add(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32), alpha=2)
- mint.add(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32), alpha=0.5)
