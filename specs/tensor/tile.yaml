api: Tensor.tile
about: The whole tensor repeated along each axis.
gradient: true
overloads: {by-reps: {mirrors: ops.tile, binder: operator}}
changes:
- release: 2.1
  summary: The keyword `multiples` is now `reps`.
  source: common/tensor.py
  portable: tile(multiples)
  signature: "(reps: tuple[int])"
- release: 2.3
  summary: The counts can be a tensor.
  source: core/ops/ops_def/tile_op.yaml
  signature: "(reps: tuple[int] | tensor)"
- release: 2.5
  summary: The counts can be passed as `dims=`.
  source: api_def/tile.yaml
  rows: [2.5/tensor-tile]
  binder: parser
  add: {by-dims: {like: by-reps, signature: "(dims: tuple[int] | tensor)", agrees_with: by-reps}}
  update: {by-reps: {binder: parser}}
  deprecate: [by-reps]
- release: 2.7.1
  summary: The counts can be separate arguments.
  update: {by-dims: {signature: "(*dims: int | tuple[int | tensor] | tensor)"}}
examples:
- Tensor([1, 2]).tile(Tensor([2]))
- Tensor([[1, 2, 3], [4, 5, 6]]).tile((2,))
- Tensor([[1, 2, 3], [4, 5, 6]]).tile(reps=(2, 1))
- Tensor([[1, 2, 3], [4, 5, 6]]).tile(2, 1)
