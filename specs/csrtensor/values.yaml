api: CSRTensor.values
about: The values that it stores.
form: property
signature: "()"
op: sparse_part
with: {sparse_part: values}
example: ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([1, -2], ms.float32), (2, 3)).values
