api: ops.atan
accuracy: 2 ulp
overloads:
  plain: {signature: "(input: tensor)", kernel: atan, dtypes: floats + complex - bfloat16}
