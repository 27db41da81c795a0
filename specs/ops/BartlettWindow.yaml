api: ops.BartlettWindow
form: class
like: ops.bartlett_window
init: "(periodic: bool = True, dtype: dtype = ms.float32)"
signature: "(window_length: tensor, /)"
example: ops.BartlettWindow()(Tensor(4))
