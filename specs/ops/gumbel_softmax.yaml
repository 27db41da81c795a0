api: ops.gumbel_softmax
about: The softmax of logits with Gumbel noise, over the temperature `tau`. With `hard`, only a 1 at its peak.
accuracy: random
signature: "(logits: tensor, tau: float | int = 1, hard: bool = False, dim: int = -1)"
op: gumbel_softmax
dtypes: float16 + float32
refuses:
- {when: {args: {tau: {is: int}}}, fault: binding, why: "`tau` must be a float, which its default is not"}
changes:
- release: 2.3
  summary: The default of `tau` works. It was an int, which raised TypeError.
  source: function/math_func.py
  signature: "(logits: tensor, tau: float = 1.0, hard: bool = False, dim: int = -1)"
example: ops.gumbel_softmax(Tensor([[1, 2], [3, 4]], ms.float32), 1.0, True)
