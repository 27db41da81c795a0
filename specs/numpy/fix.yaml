api: numpy.fix
overloads:
  plain: {signature: "(x: tensor)", kernel: trunc, dtypes: real + bool, cast: {all - float16: float32}}
changes:
  - release: "2.5.0"
    after: "2.0.0"
    summary: It takes complex input, and drops the imaginary part.
    update:
      plain: {dtypes: all}
