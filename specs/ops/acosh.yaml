api: ops.acosh
about: The inverse hyperbolic cosine of each element.
accuracy: 3 ulp
gradient: true
overloads: {plain: {signature: "(input: tensor)", op: acosh, dtypes: floats + complex - bfloat16}}
example: ops.acosh(Tensor([1.0, 1.5, 4.0], ms.float32))
