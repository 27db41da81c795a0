api: ops.NthElement
about: The element at a position of each row, were the row sorted.
accuracy: equal
form: class
gradient: true
init: "(reverse: bool = False)"
signature: "(x: tensor, n: tensor, /)"
op: nth_element
requires: {n: int32}
dtypes: real - uint32 - uint64 - bfloat16
changes:
- release: 2.3
  summary: The position may be an int.
  source: core/ops/nth_element.cc
  signature: "(x: tensor, n: int | np.int | tensor, /)"
example: ops.NthElement()(Tensor([[1, 5], [4, 2]], ms.float32), 1)
