api: ops.round
about: Each element rounded to the nearest, with halves going to the even neighbour.
gradient: true
overloads: {plain: {mirrors: Tensor.round}}
changes:
- release: 2.4
  summary: It takes the keyword `decimals`, which must be 0 on the CPU.
  source: function/math_func.py
  update: {plain: {signature: "(input: tensor, *, decimals: int | tensor = 0)", binder: operator}}
example: ops.round(Tensor([-1.5, 0.5, 2.0], ms.float32), decimals=0)
