api: ops.ifft
about: The inverse discrete Fourier transform, along one axis.
like: ops.fft
with: {inverse: True}
example: ops.ifft(Tensor([1, 2, 4, 3], ms.float32))
