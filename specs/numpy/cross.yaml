api: numpy.cross
accuracy: 1 ulp + sum
overloads:
  vectors:
    signature: >-
      (a: tensor | number | tuple | list, b: tensor | number | tuple | list, axisa: int = -1, axisb: int = -1,
      axisc: int = -1, axis: int = None)
    kernel: numpy_cross
    promote: numpy
    scalars: tensor
    literal_ints: int32
    dtypes: all - complex
    cast: {all - float16: float32}
    result: {all: promoted}
changes:
  - release: "2.5.0"
    after: "2.0.0"
    summary: It takes complex vectors, and drops their imaginary parts.
    update:
      vectors: {dtypes: all}
