api: ops.STFT
form: class
gradient: true
like: ops.stft
init: "(n_fft: int, hop_length: int, win_length: int, normalized: bool, onesided: bool, return_complex: bool)"
signature: "(x: tensor, window: tensor, /)"
example: ops.STFT(2, 1, 2, False, True, True)(Tensor([1, 2, 4, 3], ms.float32), Tensor([1, 2], ms.float32))
