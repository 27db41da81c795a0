api: numpy.fmod
about: What is left after truncating division, with the sign of the dividend.
gradient: true
like: numpy.remainder
with: {rounding: towards_zero}
example: mnp.fmod(Tensor([4, -7], ms.float32), 3)
