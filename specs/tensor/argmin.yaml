api: Tensor.argmin
overloads:
  by-axis:
    signature: "(axis: int | bool | np.int = None, keepdims: bool | int = False)"
    kernel: position_of_extreme
    with: {end: least, indices: int32, keep_when_flat: one_axis}
    cast: {bool + real: float32}
    refuses:
      - {when: {rank: 1.., args: {axis: {is: np.int}}}, fault: binding, why: the axis must be a Python int}
      - {when: {rank: 1.., dtype: complex}, fault: dtype, why: it takes real numbers}
changes:
  - release: "2.2.0"
    summary: >-
      The method now calls ops.argmin: elements are no longer compared as float32, bool input is refused, and `keepdims`
      has no effect without an axis.
    source: v2.2.0 mindspore/python/mindspore/common/tensor.py
    add:
      by-axis: {like: ops.argmin, signature: "(axis: int = None, keepdims: bool = False)"}
  - release: "2.5.0"
    summary: The method also takes `dim` and `keepdim`.
    source: v2.5.0 mindspore/ops/api_def/argmin.yaml
    rows: [2.5/tensor-argmin]
    binder: parser
    add:
      by-dim: {like: ops.argmin, signature: "(dim: int = None, keepdim: bool = False)", agrees_with: by-axis}
    deprecate: [by-axis]
  - release: "2.5.0"
    when: graph
    summary: The CPU has no kernel for the `dim` form, which graph mode does not hand to Python.
    source: v2.5.0 mindspore/ops/api_def/argmin.yaml
    update:
      by-dim: &native {like: mint.argmin}
  - release: "2.5.0"
    when: ascend
    summary: On Ascend the indices are int64, except with `axis=`.
    source: v2.5.0 mindspore/ops/api_def/argmin.yaml
    update:
      by-dim: *native
examples:
  - "Tensor([[1, 5], [4, 2]], ms.float32).argmin(dim=1)"
  - "Tensor([[1, 5], [4, 2]], ms.float32).argmin(keepdims=True)"
