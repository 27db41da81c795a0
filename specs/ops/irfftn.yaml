api: ops.irfftn
about: The real signal with a given first half of its Fourier transform, by default over all axes.
since: 2.4
source: function/__init__.py
gradient: true
like: ops.fftn
with: {inverse: True, half: input}
example: ops.irfftn(Tensor([[4, 1], [2, 3]], ms.float32))
