api: ops.angle
about: The angle of each complex element, in radians.
accuracy: 2 ulp
signature: "(input: tensor)"
op: angle
dtypes: complex
example: ops.angle(Tensor([3 - 4j, 1j], ms.complex64))
