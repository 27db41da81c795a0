api: numpy.polymul
about: The coefficients of the product of two polynomials.
accuracy: 2 ulp + sum
like: numpy.convolve
signature: "(a1: tensor | number | tuple | list, a2: tensor | number | tuple | list)"
example: mnp.polymul(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
