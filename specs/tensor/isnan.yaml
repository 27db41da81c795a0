api: Tensor.isnan
mirrors: ops.isnan
changes:
- release: 2.4
  when: mint
  summary: With the mint switch it compares the tensor with itself, so it takes complex input.
  source: common/_tensor_overload.py
  rows: [2.4/tensor-mint-isnan]
  dtypes: all - bfloat16
- release: 2.5
  summary: It compares the tensor with itself, so it takes complex input.
  source: common/tensor.py
  dtypes: all - bfloat16
examples:
- Tensor([-1.5, 0.5, 2.0], ms.float32).isnan()
- Tensor([3 - 4j], ms.complex64).isnan()
