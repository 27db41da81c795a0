api: Tensor.log1p
accuracy: 2 ulp
overloads:
  plain: {signature: "()", kernel: log1p, dtypes: floats + complex - bfloat16}
changes:
  - release: "2.4.0"
    when: ascend
    summary: On Ascend, integer and bool input gives float32.
    source: v2.4.0 mindspore/ops/infer/ops_func_impl/log1p.cc
    update:
      plain:
        dtypes: all
        refuses:
          - {when: {dtype: uint16 + uint32 + uint64}, fault: undefined, why: the source leaves this dtype to the device library}
examples:
  - "Tensor([0.25, 0.5, 1.0], ms.float32).log1p()"
  - "Tensor([1, 2, 4], ms.int32).log1p()"
