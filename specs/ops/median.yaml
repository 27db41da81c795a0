api: ops.median
accuracy: equal
overloads:
  by-axis:
    signature: "(input: tensor, axis: int = -1, keepdims: bool = False)"
    kernel: median_with_indices
    with: {nan: greatest}
    dtypes: int16 + int32 + int64 + float32 + float64
changes:
  - release: "2.6.0"
    summary: A NaN now makes the median NaN, where it counted as the greatest element.
    source: v2.6.0 mindspore/ops/kernel/cpu/median_cpu_kernel.cc
    update:
      by-axis: {with: {nan: propagate}}
