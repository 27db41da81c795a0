api: ops.acos
accuracy: 2 ulp
overloads: {plain: {signature: "(input: tensor)", op: acos, dtypes: floats + complex - bfloat16}}
