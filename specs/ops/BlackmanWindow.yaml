api: ops.BlackmanWindow
form: class
like: ops.blackman_window
init: "(periodic: bool = True, dtype: dtype = ms.float32)"
signature: "(window_length: tensor, /)"
example: ops.BlackmanWindow()(Tensor(4))
