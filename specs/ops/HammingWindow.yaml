api: ops.HammingWindow
about: The Hamming window, `alpha` less `beta` times a cosine.
form: class
accuracy: 4 ulp + sum
init: "(periodic: bool = True, alpha: float = 0.54, beta: float = 0.46, dtype: dtype = ms.float32)"
signature: "(length: tensor, /)"
op: window
dtypes: floats - bfloat16
requires: {length: ints}
refuses: [rank-0]
example: ops.HammingWindow()(Tensor([4]))
