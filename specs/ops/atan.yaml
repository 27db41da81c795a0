api: ops.atan
accuracy: 2 ulp
overloads: {plain: {signature: "(input: tensor)", op: atan, dtypes: floats + complex - bfloat16}}
