api: ops.log2
about: The logarithm of each element to base 2.
accuracy: 3 ulp
gradient: true
overloads: {plain: {signature: "(input: tensor)", op: log2, dtypes: floats + complex - bfloat16}}
example: ops.log2(Tensor([0.25, 1.5, 4.0], ms.float32))
