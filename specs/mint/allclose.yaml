api: mint.allclose
about: Whether all pairs of elements are within a relative and an absolute tolerance, as one bool.
since: 2.5
like: ops.isclose
op: allclose
example: mint.allclose(Tensor([1.5, -4.0]), Tensor([1.5, -4.0]))
