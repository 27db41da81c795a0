api: ops.lerp
mirrors: Tensor.lerp
changes:
- release: 2.5
  summary: The weight can no longer be a NumPy float32.
  source: op_def/yaml/lerp_op.yaml
  binder: operator
  signature: "(input: tensor, end: tensor, weight: tensor | float)"
example: ops.lerp(Tensor([-1.5, 0.5, 2.0], ms.float32), Tensor([0.25, 0.5, 1.0], ms.float32), np.float32(0.5))
