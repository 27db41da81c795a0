api: ops.ihfftn
about: The first half of the inverse Fourier transform of a real signal, by default over all axes.
since: 2.4
source: function/__init__.py
like: ops.fftn
with: {inverse: True, half: output}
example: ops.ihfftn(Tensor([[4, 1], [2, 3]], ms.float32))
