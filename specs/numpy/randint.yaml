api: numpy.randint
about: A tensor of whole numbers drawn uniformly from `minval` up to `maxval`, or from 0 up to `minval`.
accuracy: random
signature: "(minval: int, maxval: int = None, shape: ints = None, dtype: dtype | str = ms.int32)"
op: random_integers
with: {low: minval, high: maxval}
dtypes: int32
refuses:
- {when: {args: {dtype: {dtype: all - signed}}}, fault: value, why: it draws signed integers}
example: mnp.randint(1, 4, (2, 3))
