api: numpy.argmin
about: The position of the least element along an axis or overall.
like: numpy.argmax
with: {pick: least}
changes:
- release: 2.2
  summary: Bool input raises, as `Tensor.argmin` no longer converts it.
  source: common/tensor.py
  dtypes: all - bool
- {release: 2.5, summary: Bool input works again., source: numpy/math_ops.py, dtypes: all}
examples:
- mnp.argmin(Tensor([[1, 5], [4, 2]], ms.float32), 1)
- mnp.argmin(Tensor([True, False]))
