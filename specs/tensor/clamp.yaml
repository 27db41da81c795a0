api: Tensor.clamp
accuracy: equal
overloads:
  either: {signature: "(min: tensor | number = None, max: tensor | number = None)", kernel: clip_by_value}
changes:
  - release: "2.3.0"
    summary: The bounds must both be numbers or both be tensors. An int bound is no longer rounded to float32.
    source: v2.3.0 mindspore/python/mindspore/ops/function/clip_func.py
    rows: [2.5/tensor-clamp]
    binder: operator
    remove: [either]
    add:
      tensors: {signature: "(min: tensor = None, max: tensor = None)", kernel: clamp_tensors, promote: first}
      numbers: {signature: "(min: number = None, max: number = None)", kernel: clamp_numbers}

  - release: "2.3.0"
    when: graph
    summary: Graph mode refuses a bool for a bound, and bounds that would enlarge the tensor.
    source: v2.3.0 mindspore/core/ops/ops_func_impl/clamp_tensor.cc
    before: "2.9.0"
    update:
      tensors: {with: {shape: kept}}
      numbers:
        refuses:
          - &min_is_bool {when: {args: {min: {is: bool}}}, fault: value, why: a bound cannot be bool}
          - &max_is_bool {when: {args: {max: {is: bool}}}, fault: value, why: a bound cannot be bool}

  - release: "2.8.0"
    summary: One bound may be a number and the other a tensor of rank 0.
    add:
      mixed:
        like: numbers
        signature: "(min: number | tensor = None, max: number | tensor = None)"
        requires: {min: &scalar_dtypes bool + signed + uint8 + floats - bfloat16, max: *scalar_dtypes}
        refuses:
          - &min_has_axes {when: {args: {min: {rank: 1..}}}, fault: binding, why: a tensor with axes is not a number}
          - &max_has_axes {when: {args: {max: {rank: 1..}}}, fault: binding, why: a tensor with axes is not a number}

  - release: "2.9.0"
    summary: >-
      The bounds take part in promotion, so an integer tensor with a float bound gives floats. Bools are refused, and
      so are bounds that would enlarge the tensor.
    update:
      tensors:
        promote: release
        with: {shape: kept}
        refuses:
          - &bool {when: {args: {x: {dtype: bool}}}, fault: value, why: bools cannot be clamped}
          - &min_dtype {when: {args: {min: {dtype: bool}}}, fault: value, why: a bound cannot be bool}
          - &max_dtype {when: {args: {max: {dtype: bool}}}, fault: value, why: a bound cannot be bool}
      numbers:
        with: {fractions: kept}
        refuses: [*bool, *min_is_bool, *max_is_bool]
      mixed:
        refuses: [*min_has_axes, *max_has_axes, *bool, *min_dtype, *max_dtype, *min_is_bool, *max_is_bool]
examples:
  - "Tensor([1, 2, 4], ms.int32).clamp(1.5)"
  - "Tensor([-1.5, 0.5, 2.0], ms.float32).clamp(Tensor(0.0), 1)"
  - "Tensor([-1.5, 0.5, 2.0], ms.float32).clamp(Tensor([[0.0], [1.0]]))"
