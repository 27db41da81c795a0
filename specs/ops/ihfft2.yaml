api: ops.ihfft2
about: The first half of the inverse Fourier transform of a real signal, by default over the last two axes.
since: 2.4
source: function/__init__.py
like: ops.fft2
with: {inverse: True, half: output}
example: ops.ihfft2(Tensor([[4, 1], [2, 3]], ms.float32))
