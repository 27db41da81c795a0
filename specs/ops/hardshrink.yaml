api: ops.hardshrink
about: Each element, or 0 where its magnitude is at most `lambd`.
gradient: true
overloads: {plain: {like: Tensor.hardshrink, signature: "(x: tensor, lambd: float = 0.5)"}}
changes:
- release: 2.4
  summary: The parameter `x` is now called `input`, and `lambd` may be an int or a bool.
  source: op_def/yaml/hshrink_op.yaml
  portable: hardshrink(x, lambd)
  update: {plain: {signature: "(input: tensor, lambd: number = 0.5)", binder: operator}}
example: ops.hardshrink(x=Tensor([-1.5, 0.5, 2.0], ms.float32))
