api: ops.histc
about: How many elements fall in each of some bins of equal width.
gradient: true
overload: count
signature: "(input: tensor, bins: int = 100, min: int | float = 0.0, max: int | float = 0.0)"
op: histc
dtypes: int32 + float16 + float32
backward: raises
changes:
- release: 2.4
  summary: "The counts of float input are float32, not int32."
  source: v2.4.0 mindspore/ops/infer/histogram.cc
  result: {floats: float32}
example: ops.histc(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 3)
