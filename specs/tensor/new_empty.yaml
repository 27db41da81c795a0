api: Tensor.new_empty
accuracy: any
changes:
  - release: "2.5.0"
    summary: New method that allocates a tensor of the same dtype without setting its elements.
    source: v2.5.0 mindspore/python/mindspore/common/tensor.py
    add:
      main:
        signature: "(size: ints, *, dtype: dtype = None, device: str = None)"
        binder: operator
        kernel: full_like
        with: {shape: size, value: 0}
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
  - "Tensor([1.5, 2.5]).new_empty((3,)).shape"
