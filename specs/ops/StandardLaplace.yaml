api: ops.StandardLaplace
about: A float32 tensor of numbers drawn from the Laplace distribution with mean 0 and scale 1.
form: class
like: ops.StandardNormal
with: {family: laplace}
example: ops.StandardLaplace()((2, 3))
