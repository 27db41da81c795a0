api: ops.Tile
about: The whole tensor repeated along each axis.
form: class
gradient: true
like: ops.tile
signature: "(input: tensor, dims: tuple[int], /)"
binder: operator
with: {counts: dims}
example: ops.Tile()(Tensor([1, 2, 3], ms.float32), (2, 1))
