api: ops.ComplexAbs
about: The modulus of each complex element, as a real number.
accuracy: 2 ulp
form: class
signature: "(x: tensor, /)"
op: modulus
dtypes: complex
example: ops.ComplexAbs()(Tensor([3 - 4j, 1j], ms.complex64))
