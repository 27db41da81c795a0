api: ops.tile
about: The whole tensor repeated along each axis.
gradient: true
signature: "(input: tensor, multiples: tuple[int])"
binder: operator
op: tile
with: {fewer_counts: only_ones, zero_count: refused}
no_kernel: bfloat16
errors: {no_kernel: TypeError}
changes:
- release: 2.3
  summary: The keyword `multiples` is now `dims`, and the counts can be a tensor.
  source: core/ops/ops_def/tile_op.yaml
  portable: tile(input, multiples)
  signature: "(input: tensor, dims: tuple[int] | tensor)"
- release: 2.3
  summary: There can be fewer counts than axes; they apply to the last ones.
  source: core/ops/ops_func_impl/tile.cc
  with: {fewer_counts: padded}
- release: 2.3
  summary: A count can be 0.
  source: core/ops/ops_func_impl/tile.cc
  with: {zero_count: allowed}
examples:
- ops.tile(Tensor([[1, 2, 3], [4, 5, 6]]), (2,))
- ops.tile(Tensor([1, 2, 3, 4]), multiples=(2,))
