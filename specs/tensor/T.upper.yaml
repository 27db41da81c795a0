api: Tensor.T
form: property
examples:
  - "Tensor([[1, 2, 3], [4, 5, 6]]).T"
  - "Tensor(7).T"
  - "x = Tensor([[1, 2, 3], [4, 5, 6]]); y = x.T; y[0, 0] = 9; x"
overloads:
  main: {like: Tensor.transpose/by-order, signature: "()", with: {axes: None}}
changes:
  - release: "2.3.0"
    summary: A tensor of rank 0 is returned as it is.
    source: v2.3.0 mindspore/python/mindspore/common/tensor.py
    update:
      main: {refuses: []}
