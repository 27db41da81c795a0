api: Tensor.lerp
accuracy: 2 ulp + sum
overloads:
  plain:
    signature: "(end: tensor, weight: tensor | float | np.float)"
    kernel: lerp
    promote: same
    dtypes: floats - bfloat16
    with: {weights: matching}
    errors: {rank: RuntimeError}
changes:
  - release: "2.5.0"
    summary: float64 is refused. The weight may have any float dtype, and more axes than the ends.
    source: v2.5.0 mindspore/ops/infer/ops_func_impl/lerp.cc
    rows: [2.5/tensor-lerp]
    binder: operator
    update:
      plain:
        signature: "(end: tensor, weight: tensor | float)"
        dtypes: float16 + float32
        requires: {weight: floats - bfloat16}
        with: {weights: any}

  - release: "2.7.0"
    summary: An int weight raises RuntimeError, not TypeError.
    update:
      plain:
        signature: "(end: tensor, weight: tensor | float | int)"
        refuses:
          - {when: {args: {weight: {is: int | np.int}}}, fault: binding, raises: RuntimeError, why: the weight cannot be an int}
examples:
  - "Tensor([-1.5, 0.5, 2.0], ms.float32).lerp(Tensor([0.25, 0.5, 1.0], ms.float32), 0.5)"
  - "Tensor([-1.5, 0.5, 2.0], ms.float32).lerp(Tensor([0.25, 0.5, 1.0], ms.float32), Tensor([[0.5]], ms.float32))"
  - "Tensor([0.0], ms.float64).lerp(Tensor([1.0], ms.float64), 0.5)"
