api: Tensor.erf
accuracy: 2 ulp
overloads:
  plain: {signature: "()", kernel: erf, dtypes: floats - bfloat16}
changes:
  - release: "2.3.0"
    when: ascend
    summary: On Ascend, int64 and bool input gives float32.
    source: v2.3.0 mindspore/core/ops/ops_func_impl/erf.cc
    update:
      plain:
        dtypes: all
        refuses:
          - {when: {dtype: ints + complex - int64}, fault: undefined, why: the source leaves this dtype to the device library}
