api: ops.Cross
form: class
gradient: true
like: ops.cross
init: "(dim: int = -65530)"
signature: "(input: tensor, other: tensor, /)"
changes:
- {release: 2.8, summary: "`dim` may be a NumPy integer or a tensor.", init: "(dim: int | np.int | tensor = -65530)"}
example: ops.Cross(dim=0)(Tensor([1, 2, 3], ms.float32), Tensor([3, 1, 2], ms.float32))
