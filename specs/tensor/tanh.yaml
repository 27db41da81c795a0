api: Tensor.tanh
accuracy: 3 ulp
overloads:
  plain: {signature: "()", kernel: tanh, dtypes: floats + complex - bfloat16}
changes:
  - release: "2.3.0"
    when: ascend
    summary: On Ascend, integer and bool input gives float32.
    source: v2.3.0 mindspore/core/ops/ops_func_impl/tanh.cc
    update:
      plain:
        dtypes: all
        refuses:
          - {when: {dtype: uint16 + uint32 + uint64}, fault: undefined, why: the source leaves this dtype to the device library}
