api: Tensor.add_
examples:
  - "x = Tensor([1.5, -4.0]); (x.add_(2), x)"
changes:
  - release: "2.4.0"
    summary: The method is new, and has a kernel only on Ascend.
    source: v2.4.0 mindspore/python/mindspore/common/tensor.py
    rows: [2.4/tensor-add-inplace]
    add:
      unscaled:
        like: mint.add
        signature: "(other: tensor | number)"
        binder: operator
        in_place: true
        no_kernel: all
      scaled:
        like: mint.add/scaled
        signature: "(other: tensor | number, *, alpha: number)"
        binder: operator
        in_place: true
        no_kernel: all

  - release: "2.5.0"
    summary: It works on the CPU, where it returns a new tensor and leaves this one unchanged.
    source: v2.5.0 mindspore/ops/api_def/add_.yaml
    rows: [2.5/tensor-add_]
    update:
      unscaled: {in_place: false, no_kernel: none}
      scaled: {in_place: false, no_kernel: none}

  - release: "2.5.0"
    when: graph
    summary: In graph mode the operand is cast to the tensor's dtype.
    update:
      unscaled: {promote: first, dtypes: all - bool}
      scaled: {promote: first, dtypes: all - bool}

  - release: "2.5.0"
    when: ascend
    summary: On Ascend the result is written into the tensor.
    source: v2.5.0 mindspore/ops/api_def/add_.yaml
    rows: [2.5/tensor-add_]
    update:
      unscaled: {in_place: true}
      scaled: {in_place: true}
