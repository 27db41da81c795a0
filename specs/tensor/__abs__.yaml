api: Tensor.__abs__
about: The absolute value of each element, or the modulus of a complex one.
gradient: true
overloads:
  plain: {signature: "()", op: abs, result: {complex64: float32, complex128: float64}, accuracy: 2 ulp, backward: zero}
changes:
- release: 2.2
  summary: "`abs(x)` now means `x.abs()`: complex input gives a complex result, and uint16 to uint64 are refused."
  source: common/tensor.py
  alias: Tensor.abs
example: abs(Tensor([3 - 4j], ms.complex64))
