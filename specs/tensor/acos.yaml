api: Tensor.acos
overloads:
  plain: {like: ops.acos, signature: "()"}
changes:
  - release: "2.5.0"
    when: ascend
    summary: On Ascend, integer and bool input gives float32.
    source: v2.5.0 mindspore/ops/api_def/acos.yaml
    rows: [2.5/tensor-acos]
    update:
      plain:
        dtypes: all
        refuses:
          - {when: {dtype: uint16 + uint32 + uint64}, fault: undefined, why: the source leaves this dtype to the device library}
examples:
  - "Tensor([0.25, 0.5, 1.0], ms.float32).acos()"
  - "Tensor([1, 2, 4], ms.int32).acos()"
