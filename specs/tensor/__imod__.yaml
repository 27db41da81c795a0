api: Tensor.__imod__
about: Takes the remainder by the operand, as `%=` does.
alias: Tensor.__mod__
changes:
- release: 2.7
  when: ascend
  summary: On Ascend it is `Tensor.remainder_`, which works in place.
  source: the wheel of 2.7.0, mindspore/common/_tensor_docs.py
  alias: Tensor.remainder_
examples:
- x = Tensor([1.5, -4.0]); before = x; x %= 2; (x, before)
- x = Tensor([1.5, -4.0]); x %= [1, 2]; x
