api: ops.irfft
about: The real signal with a given first half of its Fourier transform, along one axis.
since: 2.3
source: function/__init__.py
gradient: true
like: ops.fft
with: {inverse: True, half: input}
example: ops.irfft(Tensor([1, 2, 4, 3], ms.float32))
