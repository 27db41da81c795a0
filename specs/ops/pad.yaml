api: ops.pad
gradient: true
overloads:
  main:
    signature: "(input_x: tensor, padding: tuple[int] | list[int] | tensor, mode: str = 'constant', value: number | tensor = None)"
    kernel: pad
    view: true
    dtypes: all - bool
    no_kernel: bfloat16
    errors: {no_kernel: TypeError}
changes:
  - release: "2.5.0"
    after: "2.0.0"
    summary: A bool tensor can be padded with a constant.
    update:
      main:
        dtypes: all
        refuses:
          - {when: {dtype: bool, args: {mode: {differs: "'constant'"}}}, fault: dtype, why: this mode needs numbers}
