api: Tensor.neg
about: Each element with the opposite sign.
gradient: true
overloads: {plain: {signature: "()", op: neg, dtypes: signed + floats + complex - bfloat16}}
changes:
- release: 2.1
  summary: Unsigned input is accepted, and wraps.
  source: ccsrc/plugin/device/cpu/kernel/arithmetic_self_cpu_kernel.cc
  dtypes: all - bool - bfloat16
- {release: 2.9, summary: The CPU takes bfloat16., dtypes: all - bool}
examples:
- Tensor([-1.5, 0.5, 2.0], ms.float32).neg()
- Tensor([1], ms.uint8).neg()
