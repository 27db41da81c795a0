api: ops.bernoulli
about: A tensor like the input, of ones with chance `p` and zeros otherwise.
accuracy: random
signature: "(input: tensor, p: float | np.float | tensor = 0.5, seed: int = None)"
op: bernoulli
with: {x: input, unseeded: -1}
requires: {p: float32 + float64}
dtypes: signed + bool + uint8 + float32 + float64
refuses:
- {when: {args: {p: {len: 0}}}, fault: undefined, why: there is no chance to draw with}
- {when: {args: {seed: {within: ..-2}}}, fault: value, why: a seed cannot be below -1}
example: ops.bernoulli(Tensor([1, 2], ms.float32), Tensor([0.0, 1.0]))
