api: mint.empty
about: A tensor of a shape, whose elements are not initialised.
accuracy: any
since: 2.5
summary: New function that allocates a tensor without setting its elements. It raises on the CPU.
source: api_def/empty.yaml
rows: [2.5/mint-empty]
binder: parser
overloads:
  main:
    signature: "(*size: ints, dtype: dtype = None, device: str = None)"
    op: full
    with: {value: 0, fallback: ms.float32}
    no_kernel: all
    errors: {value: RuntimeError}
changes:
- release: 2.6
  summary: It works on the CPU, and a sequence of lengths may hold tensors.
  source: api_def/empty.yaml
  signature: "(*size: ints | tuple[int | tensor] | list[int | tensor], dtype: dtype = None, device: str = None)"
  no_kernel: none
- {release: 2.7, summary: Without `device='CPU'` it raises on the CPU., refuses: [no-device]}
- release: 2.7.1
  summary: A lone length may be a tensor.
  signature: "(*size: ints | tuple[int | tensor] | list[int | tensor] | tensor, dtype: dtype = None, device: str = None)"
- {release: 2.8, summary: It works on the CPU without a device again., refuses: []}
- {release: 2.7, when: graph, summary: In graph mode it allocates on Ascend only., no_kernel: all}
examples:
- mint.empty(2, 3).shape
- mint.empty(Tensor(2), device='CPU').shape
