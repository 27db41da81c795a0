api: CSRTensor.astype
about: The same places, with the values converted to another dtype.
signature: "(dtype: dtype | str | type | np.dtype)"
op: sparse_astype
example: ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([1, -2], ms.float32), (2, 3)).astype(ms.int32)
