api: nn.Unflatten
about: A layer that makes several axes of one.
form: class
gradient: true
init: "(axis: int, unflattened_size: tuple[int | np.int] | list[int | np.int])"
signature: "(input_x: tensor)"
op: unflatten
view: true
example: nn.Unflatten(1, (2, 2))(Tensor([[1, 2, 3, 4]], ms.float32))
