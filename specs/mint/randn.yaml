api: mint.randn
about: A tensor of numbers drawn from the standard normal distribution.
since: 2.4.1
accuracy: random
signature: "(*size: ints = (), generator: None = None, dtype: dtype = None)"
op: random_reals
with: {family: normal, shape: size}
ignore: [generator]
no_kernel: all
example: mint.randn(2, 3)
