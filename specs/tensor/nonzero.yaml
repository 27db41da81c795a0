api: Tensor.nonzero
mirrors: ops.nonzero
changes:
- release: 2.5
  summary: as_tuple can be passed only by keyword.
  source: common/tensor.py
  portable: nonzero(as_tuple=as_tuple)
  signature: "(*, as_tuple: bool = False)"
examples:
- Tensor([True, False, True]).nonzero()
- Tensor([True, False, True]).nonzero(False)
