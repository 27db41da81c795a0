api: numpy.fix
overloads:
  plain: {signature: "(x: tensor)", kernel: trunc, dtypes: real + bool, cast: {all - float16: float32}}
changes:
  - release: "2.5.0"
    after: "2.0.0"
    summary: It takes complex input, and drops the imaginary part.
    update:
      plain: {dtypes: all}
examples:
  - "mnp.fix(Tensor([-1.5, 0.5, 2.0], ms.float32))"
  - "mnp.fix(Tensor([1, 2, 4], ms.int32))"
