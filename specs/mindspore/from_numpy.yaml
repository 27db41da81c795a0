api: mindspore.from_numpy
changes:
  - release: "2.4.0"
    summary: New name for Tensor.from_numpy.
    source: v2.4.0 mindspore/python/mindspore/common/__init__.py
    alias: Tensor.from_numpy
examples:
  - "ms.from_numpy(np.array([1, 2]))"
