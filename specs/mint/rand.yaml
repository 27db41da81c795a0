api: mint.rand
about: A tensor of numbers drawn uniformly from 0 up to 1.
since: 2.3
accuracy: random
signature: "(*size: ints = (), generator: None = None, dtype: dtype = None)"
op: random_reals
with: {family: uniform, shape: size}
ignore: [generator]
no_kernel: all
example: mint.rand(2, 3)
