api: nn.ConstantPad1d
about: A layer that extends the last axis by a constant, or crops.
form: class
accuracy: equal
gradient: true
init: "(padding: int | tuple[int | np.int], value: int | float)"
signature: "(x: tensor)"
op: pad_images
with: {spatial: 1, batch: optional}
dtypes: all - bool - uint32 - uint64 - bfloat16
no_kernel: uint32 + uint64 + bfloat16
errors: {no_kernel: TypeError}
refuses:
- {when: {args: {padding: {len: 3..}}}, fault: value, why: it pads one axis, early: true}
changes:
- release: 2.3
  summary: A NumPy int is refused as a width.
  source: v2.3.0 mindspore/python/mindspore/nn/layer/padding.py
  refuses:
  - {when: {args: {padding: {len: 3..}}}, fault: value, why: it pads one axis, early: true}
  - {when: {args: {padding: {is: "tuple[np.int]", len: 1..}}}, fault: binding, why: the widths are Python ints}
- release: 2.3
  summary: "It takes bool, uint32 and uint64."
  source: v2.3.0 mindspore/python/mindspore/nn/layer/padding.py
  dtypes: all - bfloat16
  no_kernel: bfloat16
example: nn.ConstantPad1d((2, 1), 9)(Tensor([[1, 2]], ms.float32))
