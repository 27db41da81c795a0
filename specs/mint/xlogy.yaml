api: mint.xlogy
since: 2.4
gradient: true
like: ops.Xlogy
signature: "(input: tensor | number, other: tensor | number)"
binder: operator
refuses:
- {when: {args: {x: {is_not: tensor}}}, fault: no_kernel, why: the CPU takes only two tensors}
- {when: {args: {y: {is_not: tensor}}}, fault: no_kernel, why: the CPU takes only two tensors}
changes:
- release: 2.6
  summary: The second operand may be a number, which first becomes a float32 tensor.
  binder: parser
  update: {plain: {signature: "(input: tensor, other: tensor)", refuses: []}}
  add:
    number:
      like: plain
      signature: "(input: tensor, other: number)"
      scalars: tensor
      refuses:
      - {when: {args: {y: {is: np.bool | np.int | np.float, is_not: np.float64}}}, fault: binding, why: it takes a Python number}
      literal_ints: float32
      dtypes: all - uint16 - uint32 - uint64
      cast: {ints + bool + float16 + bfloat16: float32}
example: mint.xlogy(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
