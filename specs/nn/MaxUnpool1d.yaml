api: nn.MaxUnpool1d
form: class
gradient: true
like: ops.max_unpool1d
init: "(kernel_size: int | tuple[int], stride: int | tuple[int] = None, padding: int | tuple[int] = 0)"
signature: "(x: tensor, indices: tensor, output_size: tuple[int | np.int] = None)"
errors: {no_kernel: TypeError}
example: nn.MaxUnpool1d(2)(Tensor([[[5, 7]]], ms.float32), Tensor([[[1, 2]]]))
