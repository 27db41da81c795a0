api: Tensor.scatter_
about: The in-place form of `scatter`.
since: 2.5
summary: The method exists, with no CPU kernel.
source: api_def/scatter_.yaml
rows: [2.5/tensor-scatter_]
binder: parser
overloads:
  source:
    signature: "(dim: int | tensor, index: tensor, src: tensor, *, reduce: str = 'none')"
    op: scatter_reduce
    with: {extent: at_least}
    accuracy: 1 ulp
    promote: same
    in_place: true
    no_kernel: all
    requires: {index: int32 + int64}
  value: {like: source, signature: "(dim: int | tensor, index: tensor, value: number, *, reduce: str = 'none')"}
example: x = Tensor([1, 2, 3], ms.float32); x.scatter_(0, Tensor([2]), 9.0); x
