api: mint.empty_like
about: A tensor of the input's shape, whose elements are not initialised.
accuracy: any
since: 2.5
summary: New function that allocates a tensor of the same shape without setting its elements.
signature: "(input: tensor, *, dtype: dtype = None, device: str = None)"
op: full_like
with: {value: 0}
errors: {value: RuntimeError}
changes:
- {release: 2.7, summary: Without `device='CPU'` it raises on the CPU., refuses: [no-device]}
- {release: 2.8, summary: It works on the CPU without a device again., refuses: []}
- {release: 2.7, when: graph, summary: In graph mode it allocates on Ascend only., no_kernel: all}
example: mint.empty_like(Tensor([1.5, 2.5])).shape
