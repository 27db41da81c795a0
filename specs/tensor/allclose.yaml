api: Tensor.allclose
about: Whether all pairs of elements are within a relative and an absolute tolerance, as one bool.
since: 2.5
source: api_def/allclose.yaml
rows: [2.5/tensor-allclose]
binder: parser
overloads:
  plain:
    like: ops.isclose
    signature: "(other: tensor, rtol: float | int = 1e-05, atol: float | int = 1e-08, equal_nan: bool = False)"
    callback: "(other, rtol: number = 1e-05, atol: number = 1e-08, equal_nan: bool = False)"
    op: allclose
example: Tensor([1.5, -4.0]).allclose(Tensor([1.5, -4.0]))
