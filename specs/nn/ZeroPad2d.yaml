api: nn.ZeroPad2d
about: A layer that extends the last two axes by zeros, or crops.
form: class
gradient: true
like: nn.ConstantPad2d
init: "(padding: int | tuple[int | np.int])"
with: {value: 0}
example: nn.ZeroPad2d((2, 1, 0, 0))(Tensor([[[1, 2]]], ms.float32))
