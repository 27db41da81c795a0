api: ops.acos
about: The angle whose cosine each element is.
accuracy: 2 ulp
gradient: true
overloads: {plain: {signature: "(input: tensor)", op: acos, dtypes: floats + complex - bfloat16}}
example: ops.acos(Tensor([-0.5, 0.25, 0.75], ms.float32))
