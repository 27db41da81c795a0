api: numpy.squeeze
gradient: true
like: Tensor.squeeze
signature: "(a: tensor, axis: int | tuple[int | np.int] | list[int | np.int] = None)"
changes:
- release: 2.2
  summary: An axis in a tuple can no longer be a NumPy int.
  source: common/tensor.py
  signature: "(a: tensor, axis: ints = None)"
- {release: 2.8, summary: An axis can be a NumPy int., binder: parser}
example: mnp.squeeze(Tensor([[1], [2]], ms.float32))
