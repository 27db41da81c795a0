api: mint.randn_like
about: A tensor of the input's shape, of numbers drawn from the standard normal distribution.
since: 2.4.1
accuracy: random
signature: "(input: tensor, *, dtype: dtype = None)"
op: random_reals
with: {family: normal, x: input}
no_kernel: all
example: mint.randn_like(Tensor([1, 2], ms.float32))
