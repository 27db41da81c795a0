# Known defects of real builds: sparse tensors. Those of an elementwise function are listed with the dense one.
format: 1
expect:
  - api: COOTensor.coalesce
    builds: "2.0.0.."
    dtype: float64
    bound: {absolute: 2.0e-5, relative: 1.0e-6}
    reason: Float64 values are added as float32.
    reproducer: ms.COOTensor(Tensor([[0, 0], [0, 1]]), Tensor([0.1, 0.2], ms.float64), (2, 2)).coalesce()

  - api: "{ops,nn}.SparseTensorDenseMatmul"
    builds: "2.0.0.."
    dtype: complex
    cause: values
    when: {args: {adjoint_st: {equals: True}}}
    values: [{of: values, is: complex}]
    as_if: picked-are-conjugate
    reason: The adjoint of the sparse matrix is only its transpose.
    reproducer:
      - >-
        ops.SparseTensorDenseMatmul(True)(Tensor([[0, 0]]), Tensor([1j], ms.complex64), (1, 1), Tensor([[2]],
        ms.complex64))
      - >-
        nn.SparseTensorDenseMatmul(True)(Tensor([[0, 0]]), Tensor([1j], ms.complex64), (1, 1), Tensor([[2]],
        ms.complex64))
