api: ops.topk
accuracy: equal
overloads:
  by-dim:
    signature: "(input: tensor, k: int | np.int | tensor, dim: int | np.int | bool = None, largest: bool | int = True, sorted: bool = True)"
    kernel: topk
    with: {indices: int32, other_axis: swapped}
    dtypes: int32 + float16 + float32
    errors: {no_kernel: TypeError}
    refuses:
      - {when: {rank: 0, args: {axis: {equals: None | -1}}}, fault: rank, raises: RuntimeError, why: it needs at least one axis}
      - {when: {args: {k: {equals: 0}}}, fault: value, why: k must be at least 1}
changes:
  - release: "2.2.0"
    summary: Every integer dtype and float64 now work.
    source: v2.2.0 mindspore/ccsrc/plugin/device/cpu/kernel/topk_cpu_kernel.cc
    update:
      by-dim: {dtypes: real, no_kernel: bfloat16}
examples:
  - "ops.topk(Tensor([1, 5, 4]), 2)"
