api: mint.zeros
since: 2.3
summary: New function that is ops.zeros with a keyword-only dtype.
signature: "(size: ints | tensor, *, dtype: dtype = None)"
binder: operator
like: ops.zeros
changes:
- release: 2.7.1
  summary: A length in the shape may be a tensor.
  signature: "(size: ints | tuple[int | tensor] | list[int | tensor] | tensor, *, dtype: dtype = None)"
examples:
- mint.zeros((Tensor(2), 1))
- mint.zeros(2, dtype=ms.int32)
