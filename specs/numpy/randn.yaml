api: numpy.randn
about: A tensor of numbers drawn from the standard normal distribution.
accuracy: random
signature: "(*shape: ints = None, dtype: dtype = ms.float32)"
op: random_reals
with: {family: normal}
dtypes: floats - bfloat16
errors: {dtype: ValueError}
example: mnp.randn(2, 3, dtype=ms.float32)
