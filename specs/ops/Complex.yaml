api: ops.Complex
about: The complex numbers that have the given real and imaginary parts.
form: class
signature: "(x: tensor, y: tensor, /)"
op: complex_of_parts
promote: same
dtypes: float32 + float64
changes:
- release: 2.2
  summary: The two parts no longer broadcast.
  source: ccsrc/plugin/device/cpu/kernel/complex_cpu_kernel.cc
  refuses: [unequal-shapes]
examples:
- ops.Complex()(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
- ops.Complex()(Tensor([1.0]), Tensor([1, 2, 4], ms.float32))
