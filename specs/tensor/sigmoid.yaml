api: Tensor.sigmoid
accuracy: 4 ulp
overloads:
  plain: {signature: "()", kernel: sigmoid, dtypes: floats + complex - bfloat16}
changes:
  - release: "2.3.0"
    when: ascend
    summary: On Ascend, integer and bool input gives float32.
    source: v2.3.0 mindspore/core/ops/ops_func_impl/sigmoid.cc
    update:
      plain:
        dtypes: all
        refuses:
          - {when: {dtype: uint16 + uint32 + uint64}, fault: undefined, why: the source leaves this dtype to the device library}
examples:
  - "Tensor([0.25, 0.5, 1.0], ms.float32).sigmoid()"
  - "Tensor([1, 2, 4], ms.int32).sigmoid()"
