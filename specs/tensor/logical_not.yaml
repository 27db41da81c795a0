api: Tensor.logical_not
about: Whether each element is false.
overloads: {plain: {signature: "()", op: logical_not, dtypes: real + bool - bfloat16}}
changes:
- release: 2.4
  summary: It takes complex input.
  source: v2.4.0 mindspore/ops/kernel/cpu/arithmetic_self_cpu_kernel.cc
  dtypes: all - bfloat16
examples:
- Tensor([-1.5, 0.5, 2.0], ms.float32).logical_not()
- Tensor([3 - 4j], ms.complex64).logical_not()
