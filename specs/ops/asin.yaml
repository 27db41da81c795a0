api: ops.asin
accuracy: 2 ulp
overloads: {plain: {signature: "(input: tensor)", op: asin, dtypes: floats + complex - bfloat16}}
