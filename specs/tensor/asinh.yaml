api: Tensor.asinh
overloads:
  plain: {like: ops.asinh, signature: "()"}
changes:
  - release: "2.5.0"
    when: ascend
    summary: On Ascend, integer and bool input gives float32.
    source: v2.5.0 mindspore/ops/api_def/asinh.yaml
    rows: [2.5/tensor-asinh]
    update:
      plain:
        dtypes: all
        refuses:
          - {when: {dtype: uint16 + uint32 + uint64}, fault: undefined, why: the source leaves this dtype to the device library}
examples:
  - "Tensor([0.25, 0.5, 1.0], ms.float32).asinh()"
  - "Tensor([1, 2, 4], ms.int32).asinh()"
