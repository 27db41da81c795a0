api: ops.atan2
accuracy: 1 ulp
overloads:
  plain:
    like: ops.add
    kernel: atan2
    dtypes: floats - bfloat16
