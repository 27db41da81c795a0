api: ops.atan
about: The angle whose tangent each element is.
accuracy: 2 ulp
gradient: true
overloads: {plain: {signature: "(input: tensor)", op: atan, dtypes: floats + complex - bfloat16}}
example: ops.atan(Tensor([-0.5, 0.25, 0.75], ms.float32))
