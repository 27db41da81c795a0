api: numpy.meshgrid
about: The coordinate grids that some vectors span.
gradient: true
signature: "(*xi: tensor, sparse: bool = False, indexing: str = 'xy')"
op: numpy_meshgrid
promote: none
example: mnp.meshgrid(Tensor([1, 2], ms.float32), Tensor([1, 2, 4], ms.float32))
