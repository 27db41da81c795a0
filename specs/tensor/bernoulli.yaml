api: Tensor.bernoulli
about: A tensor like this one, of ones and zeros drawn with given chances.
like: ops.bernoulli
signature: "(p: float | np.float | tensor = 0.5, seed: int = None)"
with: {x: self}
changes:
- release: 2.6
  summary: It takes its chances from the tensor itself, and no longer `p` or `seed`. The CPU has no kernel for that.
  signature: "(*, generator: None = None)"
  ignore: [generator]
  requires: {}
  no_kernel: all
example: Tensor([1, 2], ms.float32).bernoulli(1.0)
