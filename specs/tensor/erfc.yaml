api: Tensor.erfc
accuracy: 5 ulp
overloads:
  plain: {signature: "()", kernel: erfc, dtypes: floats - bfloat16}
changes:
  - release: "2.4.0"
    when: ascend
    summary: On Ascend, int64 and bool input gives float32.
    source: v2.4.0 mindspore/ops/infer/ops_func_impl/erfc.cc
    update:
      plain:
        dtypes: all
        refuses:
          - {when: {dtype: ints + complex - int64}, fault: undefined, why: the source leaves this dtype to the device library}
examples:
  - "Tensor([0.25, 0.5, 1.0], ms.float32).erfc()"
  - "Tensor([1, 2, 4], ms.int32).erfc()"
