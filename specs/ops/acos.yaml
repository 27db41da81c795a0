api: ops.acos
accuracy: 2 ulp
overloads:
  plain: {signature: "(input: tensor)", kernel: acos, dtypes: floats + complex - bfloat16}
