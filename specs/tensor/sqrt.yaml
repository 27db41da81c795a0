api: Tensor.sqrt
accuracy: 2 ulp
overloads:
  plain: {signature: "()", kernel: sqrt, dtypes: floats + complex - bfloat16}
changes:
  - release: "2.3.0"
    summary: Integer and bool input is accepted, and gives float32.
    source: v2.3.0 mindspore/ccsrc/plugin/device/cpu/kernel/arithmetic_self_cpu_kernel.cc
    update:
      plain: {dtypes: all - bfloat16}
