api: ops.standard_laplace
about: A float32 tensor of numbers drawn from the Laplace distribution with mean 0 and scale 1.
like: ops.standard_normal
with: {family: laplace}
example: ops.standard_laplace((2, 3))
