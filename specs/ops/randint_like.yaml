api: ops.randint_like
about: A tensor of the input's shape, of whole numbers drawn uniformly from `low` up to `high`.
accuracy: random
signature: "(input: tensor, low: int, high: int, seed: int = None, *, dtype: dtype = None)"
op: random_integers
with: {x: input}
errors: {empty: RuntimeError}
refuses:
- negative-seed
- {when: {args: {dtype: {dtype: all - signed}}}, fault: value, why: it draws signed integers}
- {when: {dtype: all - signed, args: {dtype: {is: None}}}, fault: value, why: it draws signed integers}
example: ops.randint_like(Tensor([1, 2], ms.int32), 1, 4)
