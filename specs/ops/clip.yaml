api: ops.clip
about: Each element held between a lower and an upper bound.
accuracy: equal
gradient: true
overload: either
signature: "(x: tensor | tuple[tensor] | list[tensor], min: tensor | number = None, max: tensor | number = None)"
op: clip_by_value
changes:
- release: 2.1
  summary: The parameter `x` is now called `input`.
  source: function/clip_func.py
  portable: clip(x, min, max)
  alias: ops.clamp
example: ops.clip(x=Tensor([-1.5, 0.5, 2.0], ms.float32), min=0)
