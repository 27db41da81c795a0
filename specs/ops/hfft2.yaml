api: ops.hfft2
about: The real Fourier transform of a Hermitian signal, from its first half, by default over the last two axes.
since: 2.4
source: function/__init__.py
gradient: true
like: ops.fft2
with: {half: input}
example: ops.hfft2(Tensor([[4, 1], [2, 3]], ms.float32))
