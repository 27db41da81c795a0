api: Tensor.nonzero
overloads:
  coordinates: {like: ops.nonzero, signature: "()"}
changes:
  - release: "2.3.0"
    summary: as_tuple asks for one tensor per axis, which has no CPU kernel.
    source: v2.3.0 mindspore/python/mindspore/common/tensor.py
    update:
      coordinates: {signature: "(as_tuple: bool = False)"}
  - release: "2.5.0"
    summary: as_tuple can be passed only by keyword.
    source: v2.5.0 mindspore/python/mindspore/common/tensor.py
    portable: "nonzero(as_tuple=as_tuple)"
    update:
      coordinates: {signature: "(*, as_tuple: bool = False)"}
examples:
  - "Tensor([True, False, True]).nonzero()"
  - "Tensor([True, False, True]).nonzero(False)"
