api: ops.ihfft
about: The first half of the inverse Fourier transform of a real signal, along one axis.
since: 2.4
source: function/__init__.py
like: ops.fft
with: {inverse: True, half: output}
example: ops.ihfft(Tensor([1, 2, 4, 3], ms.float32))
