api: ops.log2
accuracy: 3 ulp
overloads: {plain: {signature: "(input: tensor)", op: log2, dtypes: floats + complex - bfloat16}}
