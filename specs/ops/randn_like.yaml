api: ops.randn_like
about: A tensor of the input's shape, of numbers drawn from the standard normal distribution.
accuracy: random
signature: "(input: tensor, seed: int = None, *, dtype: dtype = None)"
op: random_reals
with: {family: normal, x: input, fallback: ms.float32}
refuses:
- negative-seed
- {when: {args: {dtype: {dtype: all - floats}}}, fault: value, why: it draws floats}
example: ops.randn_like(Tensor([1, 2], ms.float32))
