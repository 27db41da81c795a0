api: ops.PadV3
about: The tensor extended along its last axes by a constant, or by its own elements.
form: class
gradient: true
init: "(mode: str = 'constant', paddings_contiguous: bool = True)"
signature: "(x: tensor, paddings: tuple[int | np.int] | list[int | np.int] | tensor, constant_value: tensor = None, /)"
op: pad_images
with: {padding: paddings, value: constant_value}
dtypes: all - bfloat16
refuses:
- {when: {rank: ..2, args: {mode: {differs: "'constant'"}}}, fault: rank, why: this mode needs three axes}
- {when: {dtype: bool, args: {mode: {differs: "'constant'"}}}, fault: dtype, why: this mode needs numbers}
- {when: {rank: 5.., args: {mode: {equals: "'reflect'"}}}, fault: rank, why: this mode takes at most four axes}
constant: [value]
example: ops.PadV3('edge')(Tensor([[[1, 2, 4, 3]]], ms.float32), (1, 2))
