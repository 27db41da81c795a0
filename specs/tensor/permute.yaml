api: Tensor.permute
gradient: true
overloads:
  main:
    like: Tensor.transpose/by-order
    signature: "(*axis: ints = None)"
    binder: operator
    with: {axes: axis}
changes:
  - release: "2.7.1"
    summary: The order can be passed as `dims=`.
    add:
      by-dims: {like: main, signature: "(*dims: ints)", binder: parser, with: {axes: dims}}
    order: [main, by-dims]
