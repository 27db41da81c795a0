api: Tensor.__str__
about: The text that `print` shows for the elements.
signature: "()"
op: str
cast: {bfloat16: float32}
changes:
- release: 2.3
  summary: A bfloat16 tensor prints each element with six decimals; it printed as float32 does.
  source: common/tensor.py
  cast: {}
examples:
- str(Tensor([1.5, 2.5]))
- str(Tensor([0.1], ms.bfloat16))
