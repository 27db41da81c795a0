api: Tensor.exp_
accuracy: 2 ulp
changes:
  - release: "2.5.0"
    summary: The method is new. On the CPU it returns a new tensor and leaves its own unchanged.
    source: v2.5.0 mindspore/ops/api_def/exp_.yaml
    rows: [2.5/tensor-exp_]
    add:
      plain: {signature: "()", kernel: exp, dtypes: floats + complex - bfloat16}

  - release: "2.5.0"
    when: graph
    summary: Graph mode picks the in-place operator, for which the CPU has no kernel.
    update:
      plain: {in_place: true, no_kernel: all}

  - release: "2.5.0"
    when: ascend
    summary: On Ascend it works in place.
    source: v2.5.0 mindspore/ops/api_def/exp_.yaml
    update:
      plain: {in_place: true}
examples:
  - "x = Tensor([-1.5, 0.5, 2.0], ms.float32); (x.exp_(), x)"
