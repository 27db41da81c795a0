api: ops.Tile
form: class
like: ops.tile
signature: "(input: tensor, dims: tuple[int], /)"
binder: operator
with: {counts: dims}
changes:
- release: 2.3
  summary: The counts can be a tensor.
  source: core/ops/ops_def/tile_op.yaml
  signature: "(input: tensor, dims: tuple[int] | tensor, /)"
example: ops.Tile()(Tensor([1, 2, 3], ms.float32), (2, 1))
