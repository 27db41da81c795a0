api: ops.tile
gradient: true
examples:
  - "ops.tile(Tensor([[1, 2, 3], [4, 5, 6]]), (2,))"
  - "ops.tile(Tensor([1, 2, 3, 4]), multiples=(2,))"
overloads:
  main:
    signature: "(input: tensor, multiples: tuple[int])"
    binder: operator
    kernel: tile
    with: {fewer_counts: only_ones, zero_count: refused}
    no_kernel: bfloat16
    errors: {no_kernel: TypeError}
changes:
  - release: "2.3.0"
    summary: The keyword `multiples` is now `dims`, and the counts can be a tensor.
    source: v2.3.0 mindspore/core/ops/ops_def/tile_op.yaml
    portable: "tile(input, multiples)"
    update:
      main: {signature: "(input: tensor, dims: tuple[int] | tensor)"}
  - release: "2.3.0"
    summary: There can be fewer counts than axes; they apply to the last ones.
    source: v2.3.0 mindspore/core/ops/ops_func_impl/tile.cc
    update:
      main: {with: {fewer_counts: padded}}
  - release: "2.5.0"
    after: "2.2.0"
    summary: A count can be 0.
    update:
      main: {with: {zero_count: allowed}}
