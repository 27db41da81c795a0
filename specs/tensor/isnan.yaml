api: Tensor.isnan
overloads:
  plain: {like: ops.isnan, signature: "()"}
changes:
  - release: "2.4.0"
    when: mint
    summary: With the mint switch it compares the tensor with itself, so it takes complex input.
    source: v2.4.0 mindspore/python/mindspore/common/_tensor_overload.py
    rows: [2.4/tensor-mint-isnan]
    update:
      plain: {dtypes: all - bfloat16}

  - release: "2.5.0"
    summary: It compares the tensor with itself, so it takes complex input.
    source: v2.5.0 mindspore/python/mindspore/common/tensor.py
    update:
      plain: {dtypes: all - bfloat16}
examples:
  - "Tensor([-1.5, 0.5, 2.0], ms.float32).isnan()"
  - "Tensor([3 - 4j], ms.complex64).isnan()"
