api: Tensor.sqrt
accuracy: ieee
gradient: true
overloads:
  plain: {signature: "()", kernel: sqrt, dtypes: floats + complex - bfloat16}
changes:
  - release: "2.3.0"
    summary: Integer and bool input is accepted, and gives float32.
    source: v2.3.0 mindspore/ccsrc/plugin/device/cpu/kernel/arithmetic_self_cpu_kernel.cc
    update:
      plain: {dtypes: all - bfloat16}
examples:
  - "Tensor([0.25, 0.5, 1.0], ms.float32).sqrt()"
  - "Tensor([1, 2, 4], ms.int32).sqrt()"
