api: ops.stft
about: The Fourier transforms of overlapping frames of a signal, each times a window.
accuracy: 16 ulp + sum
gradient: true
signature: >-
  (x: tensor, n_fft: int, hop_length: int = None, win_length: int = None, window: tensor = None, center: bool = True,
  pad_mode: str = 'REFLECT', normalized: bool = False, onesided: bool = None, return_complex: bool = None)
op: short_time_fourier
dtypes: float32 + float64 + complex
requires: {window: float32 + float64 + complex}
backward: raises
example: ops.stft(Tensor([1, 2, 4, 3], ms.float32), 4, 2)
