api: numpy.isscalar
about: Whether the argument is a real number or a string.
signature: "(element: any)"
op: numpy_isscalar
examples:
- mnp.isscalar(3.5)
- mnp.isscalar(Tensor(3.5))
