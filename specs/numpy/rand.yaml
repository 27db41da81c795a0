api: numpy.rand
about: A tensor of numbers drawn uniformly from 0 up to 1.
accuracy: random
signature: "(*shape: ints = None, dtype: dtype = ms.float32)"
op: random_reals
with: {family: uniform}
dtypes: floats - bfloat16
errors: {dtype: ValueError}
example: mnp.rand(2, 3, dtype=ms.float32)
