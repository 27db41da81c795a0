api: ops.isneginf
overloads:
  plain: {signature: "(input: tensor)", kernel: isneginf, dtypes: floats - bfloat16}
examples:
  - "ops.isneginf(Tensor([nan, inf, -inf, 1.0], ms.float32))"
