api: Tensor.log10
overloads:
  plain: {like: ops.log10, signature: "()"}
changes:
  - release: "2.5.0"
    when: ascend
    summary: On Ascend, integer and bool input gives float32.
    source: v2.5.0 mindspore/ops/api_def/log10.yaml
    rows: [2.5/tensor-log10]
    update:
      plain:
        dtypes: all
        refuses:
          - {when: {dtype: uint16 + uint32 + uint64}, fault: undefined, why: the source leaves this dtype to the device library}
examples:
  - "Tensor([0.25, 0.5, 1.0], ms.float32).log10()"
  - "Tensor([1, 2, 4], ms.int32).log10()"
