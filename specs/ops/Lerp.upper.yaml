api: ops.Lerp
form: class
gradient: true
like: ops.lerp
signature: "(start: tensor, end: tensor, weight: tensor | float | np.float, /)"
changes:
- release: 2.5
  summary: The weight can no longer be a NumPy float32.
  update: {plain: {signature: "(start: tensor, end: tensor, weight: tensor | float, /)", binder: operator}}
examples:
- ops.Lerp()(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32), 0.5)
- ops.Lerp()(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32), np.float32(0.5))
