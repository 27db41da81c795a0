api: Tensor.__abs__
overloads:
  plain: {signature: "()", kernel: abs, result: {complex64: float32, complex128: float64}, accuracy: 2 ulp}
changes:
  - release: "2.2.0"
    summary: >-
      `abs(x)` now means `x.abs()`: complex input gives a complex result, and uint16 to uint64 are refused.
    source: v2.2.0 mindspore/python/mindspore/common/tensor.py
    alias: Tensor.abs
examples:
  - "abs(Tensor([3 - 4j], ms.complex64))"
