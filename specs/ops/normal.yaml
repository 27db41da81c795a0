api: ops.normal
about: Standard normal draws of a shape, times `stddev` and plus `mean`, which broadcast with them.
accuracy: random
signature: "(shape: tuple[int], mean: tensor | int | float, stddev: tensor | int | float, seed: int = None)"
op: scaled_random_reals
with: {zero_length: refused, family: normal, shift: mean, spread: stddev}
requires: {shift: signed + float16 + float32, spread: signed + float16 + float32}
refuses: [negative-seed]
changes:
- release: 2.2
  summary: "`mean` and `stddev` may have any dtype that combines with float32."
  source: function/random_func.py
  requires: {}
example: ops.normal((2, 2), Tensor([1, 2], ms.float32), 0.5)
