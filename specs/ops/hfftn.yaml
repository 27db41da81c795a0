api: ops.hfftn
about: The real Fourier transform of a Hermitian signal, from its first half, by default over all axes.
since: 2.4
source: function/__init__.py
gradient: true
like: ops.fftn
with: {half: input}
example: ops.hfftn(Tensor([[4, 1], [2, 3]], ms.float32))
