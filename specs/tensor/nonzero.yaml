api: Tensor.nonzero
mirrors: ops.nonzero
examples:
- Tensor([True, False, True]).nonzero()
- Tensor([True, False, True]).nonzero(False)
