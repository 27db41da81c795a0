api: ops.rfftn
about: The first half of the Fourier transform of a real signal, by default over all axes.
since: 2.4
source: function/__init__.py
like: ops.fftn
with: {half: output}
example: ops.rfftn(Tensor([[4, 1], [2, 3]], ms.float32))
