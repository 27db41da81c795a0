api: Tensor.gather
about: The slices at the given positions along an axis.
gradient: true
overloads: {slices: {like: ops.gather, signature: "(input_indices: tensor, axis: int, batch_dims: int = 0)"}}
changes:
- release: 2.5
  summary: An axis followed by an index gathers single elements, as gather_elements does.
  source: api_def/gather.yaml
  rows: [2.5/tensor-gather]
  binder: parser
  add: {elements: {like: ops.gather_elements, signature: "(dim: int | tensor, index: tensor)"}}
  update:
    slices:
      signature: "(input_indices: tensor, axis: int | tensor, batch_dims: int = 0)"
      callback: "(input_indices: tensor, axis: int, batch_dims: int = 0)"
  deprecate: [slices]
examples:
- Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).gather(Tensor([2, 0]), 1)
- Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).gather(1, Tensor([[2], [0]]))
