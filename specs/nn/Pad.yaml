api: nn.Pad
about: A layer that extends each axis by zeros, or by a mirror image.
form: class
gradient: true
init: "(paddings: tuple[tuple | list], mode: str = 'CONSTANT')"
signature: "(x: tensor)"
op: pad_every_axis
dtypes: all - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
refuses:
- {when: {args: {paddings: {len: 5..}}}, early: true, fault: value, why: it pads at most four axes}
- {when: {dtype: uint32 + uint64, args: {mode: {differs: "'CONSTANT'"}}}, fault: dtype, why: only zeros pad this dtype}
examples:
- nn.Pad(((1, 0), (0, 2)))(Tensor([[1, 2]], ms.float32))
- nn.Pad(((0, 0), (2, 1)), 'REFLECT')(Tensor([[1, 2, 4, 3]], ms.float32))
