api: Tensor.tile
gradient: true
examples:
  - "Tensor([1, 2]).tile(Tensor([2]))"
  - "Tensor([[1, 2, 3], [4, 5, 6]]).tile((2,))"
  - "Tensor([[1, 2, 3], [4, 5, 6]]).tile(reps=(2, 1))"
  - "Tensor([[1, 2, 3], [4, 5, 6]]).tile(2, 1)"
overloads:
  by-reps: {like: ops.tile, signature: "(multiples: tuple[int])", binder: operator}
changes:
  - release: "2.2.0"
    summary: The keyword `multiples` is now `reps`.
    source: v2.2.0 mindspore/python/mindspore/common/tensor.py
    portable: "tile(multiples)"
    update:
      by-reps: {signature: "(reps: tuple[int])"}
  - release: "2.3.0"
    summary: The counts can be a tensor.
    source: v2.3.0 mindspore/core/ops/ops_def/tile_op.yaml
    update:
      by-reps: {signature: "(reps: tuple[int] | tensor)"}
  - release: "2.5.0"
    summary: The counts can be passed as `dims=`.
    source: v2.5.0 mindspore/ops/api_def/tile.yaml
    rows: [2.5/tensor-tile]
    binder: parser
    add:
      by-dims: {like: by-reps, signature: "(dims: tuple[int] | tensor)", agrees_with: by-reps}
    update:
      by-reps: {binder: parser}
    deprecate: [by-reps]
  - release: "2.7.1"
    summary: The counts can be separate arguments.
    update:
      by-dims: {signature: "(*dims: int | tuple[int | tensor] | tensor)"}
