api: Tensor.new_empty
about: A tensor of a shape, by default of this one's dtype, whose elements are not initialised.
accuracy: any
since: 2.5
summary: New method that allocates a tensor of the same dtype without setting its elements.
source: common/tensor.py
signature: "(size: ints, *, dtype: dtype = None, device: str = None)"
binder: operator
op: full_like
with: {shape: size, value: 0}
errors: {value: RuntimeError}
changes:
- {release: 2.7, summary: Without `device='CPU'` it raises on the CPU., refuses: [no-device]}
- {release: 2.8, summary: It works on the CPU without a device again., refuses: []}
- {release: 2.7, when: graph, summary: In graph mode it allocates on Ascend only., no_kernel: all}
example: Tensor([1.5, 2.5]).new_empty((3,)).shape
