format: 1
expect:
  - api: [Tensor.abs, Tensor.neg]
    dtype: all - float32
    reason: Only float32 is ported.
  - api: Tensor.transpose
    cause: missing
    reason: Views are not ported. Some cases use this to make their input.
