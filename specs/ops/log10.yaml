api: ops.log10
accuracy: 3 ulp
overloads: {plain: {signature: "(input: tensor)", op: log10, dtypes: floats + complex - bfloat16}}
