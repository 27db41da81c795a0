api: ops.acosh
accuracy: 3 ulp
overloads: {plain: {signature: "(input: tensor)", op: acosh, dtypes: floats + complex - bfloat16}}
