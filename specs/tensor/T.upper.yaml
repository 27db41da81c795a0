api: Tensor.T
form: property
overloads:
  main: {like: Tensor.transpose/by-order, signature: "()", with: {axes: None}}
changes:
  - release: "2.3.0"
    summary: A tensor of rank 0 is returned as it is.
    source: v2.3.0 mindspore/python/mindspore/common/tensor.py
    update:
      main: {refuses: []}
