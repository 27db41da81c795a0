api: mint.rand_like
about: A tensor of the input's shape, of numbers drawn uniformly from 0 up to 1.
since: 2.3
accuracy: random
signature: "(input: tensor, *, dtype: dtype = None)"
op: random_reals
with: {family: uniform, x: input}
no_kernel: all
example: mint.rand_like(Tensor([1, 2], ms.float32))
