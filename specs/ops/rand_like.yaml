api: ops.rand_like
about: A tensor of the input's shape, of numbers drawn uniformly from 0 up to 1.
accuracy: random
signature: "(input: tensor, seed: int = None, *, dtype: dtype = None)"
op: random_reals
with: {family: uniform, x: input}
refuses:
- negative-seed
- {when: {args: {dtype: {dtype: all - floats}}}, fault: value, why: it draws floats}
- {when: {dtype: all - floats, args: {dtype: {is: None}}}, fault: value, why: it draws floats}
example: ops.rand_like(Tensor([1, 2], ms.float32))
