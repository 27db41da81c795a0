api: ops.rfft
about: The first half of the Fourier transform of a real signal, along one axis.
since: 2.3
source: function/__init__.py
like: ops.fft
with: {half: output}
example: ops.rfft(Tensor([1, 2, 4, 3], ms.float32))
