api: Tensor.trunc
overloads:
  plain: {signature: "()", kernel: trunc, dtypes: int8 + int32 + uint8 + floats - bfloat16}
changes:
  - release: "2.4.0"
    summary: It takes int16 and int64.
    source: v2.4.0 mindspore/ops/infer/ops_func_impl/trunc.h
    update:
      plain: {dtypes: signed + uint8 + floats - bfloat16}

  - release: "2.9.0"
    summary: It takes every dtype but the complex ones.
    update:
      plain: {dtypes: real + bool}
examples:
  - "Tensor([-1.5, 0.5, 2.0], ms.float32).trunc()"
  - "Tensor([3], ms.int64).trunc()"
