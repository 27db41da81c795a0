api: CSRTensor.ndim
about: The number of axes of the dense tensor that it stands for.
form: property
signature: "()"
op: sparse_part
with: {sparse_part: ndim}
example: ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([1, -2], ms.float32), (2, 3)).ndim
