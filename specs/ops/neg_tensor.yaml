api: ops.neg_tensor
about: Each element with the opposite sign.
gradient: true
overloads: {plain: {like: Tensor.neg, signature: "(input: tensor, /)"}}
changes:
- release: 2.3
  summary: The name is gone. Use `ops.neg`.
  source: function/__init__.py
  rows: [2.3/ops-neg-tensor-removed]
  portable: neg(input)
  remove: [plain]
example: ops.neg_tensor(Tensor([-1.5, 0.5, 2.0], ms.float32))
