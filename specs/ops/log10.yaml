api: ops.log10
accuracy: 3 ulp
overloads:
  plain: {signature: "(input: tensor)", kernel: log10, dtypes: floats + complex - bfloat16}
