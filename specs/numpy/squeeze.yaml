api: numpy.squeeze
like: Tensor.squeeze
signature: "(a: tensor, axis: ints = None)"
changes:
- {release: 2.8, summary: An axis can be a NumPy int., binder: parser}
example: mnp.squeeze(Tensor([[1], [2]], ms.float32))
