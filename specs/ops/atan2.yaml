api: ops.atan2
accuracy: 1 ulp
examples:
  - "ops.atan2(Tensor([1.5, -4.0]), Tensor([2.0, 3.0]))"
overloads:
  plain:
    like: ops.add
    kernel: atan2
    dtypes: floats - bfloat16
