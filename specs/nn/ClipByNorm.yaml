api: nn.ClipByNorm
about: The elements, scaled down where their norm over some axes is above a limit.
form: class
accuracy: 8 ulp + sum
init: "(axis: ints = None)"
signature: "(x: tensor, clip_norm: tensor)"
op: clip_by_norm_along
promote: none
dtypes: float16 + float32
requires: {limit: float16 + float32}
example: nn.ClipByNorm()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([2], ms.float32))
