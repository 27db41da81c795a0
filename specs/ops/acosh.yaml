api: ops.acosh
accuracy: 3 ulp
overloads:
  plain: {signature: "(input: tensor)", kernel: acosh, dtypes: floats + complex - bfloat16}
