api: mint.empty_like
accuracy: any
changes:
  - release: "2.5.0"
    summary: New function that allocates a tensor of the same shape without setting its elements.
    source: v2.5.0 mindspore/python/mindspore/mint/__init__.py
    add:
      main:
        signature: "(input: tensor, *, dtype: dtype = None, device: str = None)"
        kernel: full_like
        with: {value: 0}
        errors: {value: RuntimeError}

  - release: "2.7.0"
    summary: Without `device='CPU'` it raises on the CPU.
    update:
      main:
        refuses:
          - {when: {args: {device: {is: None}}}, fault: no_kernel, why: without a device it picks Ascend}

  - release: "2.8.0"
    summary: It works on the CPU without a device again.
    update:
      main: {refuses: []}

  - release: "2.7.0"
    when: graph
    summary: In graph mode it allocates on Ascend only.
    update:
      main:
        no_kernel: all
examples:
  - "mint.empty_like(Tensor([1.5, 2.5])).shape"
