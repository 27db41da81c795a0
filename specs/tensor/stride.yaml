api: Tensor.stride
about: How many elements apart neighbours are stored, along each axis.
since: 2.3
source: common/tensor.py
signature: "(dim: int | bool | np.int | tensor = None)"
op: stride
example: Tensor([[1, 2, 3], [4, 5, 6]]).T.stride()
