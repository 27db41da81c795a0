api: ops.Cauchy
about: A float32 tensor of numbers drawn from a Cauchy distribution.
form: class
accuracy: random
init: "(size: list[int], median: float = 0.0, sigma: float = 1.0)"
signature: "()"
op: random_reals
with: {zero_length: refused, family: cauchy, shape: size, shift: median, spread: sigma}
refuses:
- {when: {args: {shape: {len: 0}}}, fault: rank, why: the result needs an axis}
example: ops.Cauchy([2, 3])()
