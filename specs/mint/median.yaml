api: mint.median
about: The middle element overall, or along an axis with its position.
accuracy: equal
since: 2.4
gradient: true
binder: operator
overloads:
  whole:
    signature: "(input: tensor, dim: None = None, keepdim: bool = False)"
    op: median
    with: {keep: False}
    ignore: [keepdim]
    no_kernel: all
  by-dim: {signature: "(input: tensor, dim: int, keepdim: bool = False)", op: median_with_indices, no_kernel: all}
example: mint.median(Tensor([[1, 5], [4, 2]], ms.float32), 1)
