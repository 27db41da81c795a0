api: Tensor.fill_diagonal
about: The tensor with one value on its main diagonal.
gradient: true
signature: "(fill_value: float, wrap: bool = False)"
op: fill_diagonal
dtypes: int32 + int64 + float32
refuses:
- empty-for-the-kernel
backward: raises
changes:
- release: 2.1
  summary: "It takes int8, int16, uint8, float16 and float64."
  source: ccsrc/plugin/device/cpu/kernel/fill_diagonal_cpu_kernel.cc
  dtypes: floats + signed + uint8 - bfloat16
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).fill_diagonal(9.0)
