api: ops.hfft
about: The real Fourier transform of a Hermitian signal, from its first half, along one axis.
since: 2.4
source: function/__init__.py
gradient: true
like: ops.fft
with: {half: input}
example: ops.hfft(Tensor([1, 2, 4, 3], ms.float32))
