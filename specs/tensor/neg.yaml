api: Tensor.neg
overloads:
  plain: {signature: "()", kernel: neg, dtypes: signed + floats + complex - bfloat16}
changes:
  - release: "2.2.0"
    summary: Unsigned input is accepted, and wraps.
    source: v2.2.0 mindspore/ccsrc/plugin/device/cpu/kernel/arithmetic_self_cpu_kernel.cc
    update:
      plain: {dtypes: all - bool - bfloat16}

  - release: "2.9.0"
    summary: The CPU takes bfloat16.
    update:
      plain: {dtypes: all - bool}
examples:
  - "Tensor([-1.5, 0.5, 2.0], ms.float32).neg()"
  - "Tensor([1], ms.uint8).neg()"
