api: Tensor.cauchy
about: A tensor like this one, of numbers drawn from a Cauchy distribution.
since: 2.1
source: common/tensor.py
accuracy: random
signature: "(median: float = 0.0, sigma: float = 1.0)"
op: random_reals
with: {family: cauchy, x: self, shift: median, spread: sigma}
refuses:
- rank-0
- empty
example: Tensor([1, 2], ms.float32).cauchy()
