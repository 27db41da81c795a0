api: ops.irfft2
about: The real signal with a given first half of its Fourier transform, by default over the last two axes.
since: 2.4
source: function/__init__.py
gradient: true
like: ops.fft2
with: {inverse: True, half: input}
example: ops.irfft2(Tensor([[4, 1], [2, 3]], ms.float32))
