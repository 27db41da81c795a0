api: ops.Bernoulli
about: A tensor like the input, of ones with chance `p` and zeros otherwise.
form: class
like: ops.bernoulli
init: "(seed: int = -1, offset: int | np.int | tensor = 0)"
signature: "(input: tensor, p: tensor, /)"
with: {seed2: offset}
example: ops.Bernoulli()(Tensor([1, 2], ms.float32), Tensor([0.0, 1.0]))
