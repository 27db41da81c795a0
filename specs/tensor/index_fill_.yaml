api: Tensor.index_fill_
about: The in-place form of `index_fill`.
since: 2.7.1
signature: "(dim: int, index: tensor, value: number | tensor)"
binder: parser
op: index_fill
in_place: true
no_kernel: all
requires: {index: int32 + int64}
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).index_fill_(1, Tensor([0, 2], ms.int32), 9)
