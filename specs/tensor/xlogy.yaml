api: Tensor.xlogy
gradient: true
like: ops.Xlogy
signature: "(y: tensor | number)"
binder: operator
changes:
- release: 2.6
  summary: The parameter `y` is now `other`, and a number first becomes a float32 tensor, so it can widen the result.
  portable: xlogy(y)
  binder: parser
  update: {plain: {signature: "(other: tensor)"}}
  add:
    number:
      like: plain
      signature: "(other: number)"
      scalars: tensor
      refuses:
      - {when: {args: {y: {is: np.bool | np.int | np.float, is_not: np.float64}}}, fault: binding, why: it takes a Python number}
      literal_ints: float32
      dtypes: all - uint16 - uint32 - uint64
      cast: {ints + bool + float16 + bfloat16: float32}
examples:
- Tensor([1, 2, 4], ms.float32).xlogy(Tensor([3, 1, 2], ms.float32))
- Tensor([1, 2, 4], ms.float32).xlogy(y=2.0)
