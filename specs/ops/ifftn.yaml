api: ops.ifftn
about: The inverse discrete Fourier transform, by default over all axes.
like: ops.fftn
with: {inverse: True}
example: ops.ifftn(Tensor([[4, 1], [2, 3]], ms.float32))
