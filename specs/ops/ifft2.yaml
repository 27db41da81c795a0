api: ops.ifft2
about: The inverse discrete Fourier transform, by default over the last two axes.
like: ops.fft2
with: {inverse: True}
example: ops.ifft2(Tensor([[4, 1], [2, 3]], ms.float32))
