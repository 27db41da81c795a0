api: mint.empty
accuracy: any
changes:
  - release: "2.5.0"
    summary: New function that allocates a tensor without setting its elements. It raises on the CPU.
    source: v2.5.0 mindspore/ops/api_def/empty.yaml
    rows: [2.5/mint-empty]
    binder: parser
    add:
      main:
        signature: "(*size: ints, dtype: dtype = None, device: str = None)"
        kernel: full
        with: {value: 0, fallback: ms.float32}
        no_kernel: all
        errors: {value: RuntimeError}

  - release: "2.6.0"
    summary: It works on the CPU.
    source: v2.6.0 mindspore/ops/api_def/empty.yaml
    update:
      main: {no_kernel: none}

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
  - "mint.empty(2, 3).shape"
