api: Tensor.sqrt
about: The square root of each element.
accuracy: ieee
gradient: true
overloads: {plain: {signature: "()", op: sqrt, dtypes: floats + complex - bfloat16}}
changes:
- release: 2.3
  summary: Integer and bool input is accepted, and gives float32.
  source: ccsrc/plugin/device/cpu/kernel/arithmetic_self_cpu_kernel.cc
  dtypes: all - bfloat16
examples:
- Tensor([0.25, 0.5, 1.0], ms.float32).sqrt()
- Tensor([1, 2, 4], ms.int32).sqrt()
