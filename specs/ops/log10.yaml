api: ops.log10
about: The logarithm of each element to base 10.
accuracy: 3 ulp
gradient: true
overloads: {plain: {signature: "(input: tensor)", op: log10, dtypes: floats + complex - bfloat16}}
example: ops.log10(Tensor([0.25, 1.5, 4.0], ms.float32))
