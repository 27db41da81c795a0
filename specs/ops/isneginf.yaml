api: ops.isneginf
overloads:
  plain: {signature: "(input: tensor)", kernel: isneginf, dtypes: floats - bfloat16}
