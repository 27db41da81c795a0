api: mint.div
examples:
  - "mint.div(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32))"
  - "mint.div(Tensor([7, -3], ms.int32), other=2)"
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.div

  - release: "2.5.0"
    summary: A number can no longer be passed by the keyword `other`.
    source: v2.5.0 mindspore/ops/api_def/div.yaml
    portable: "div(input, other, rounding_mode=rounding_mode)"
    add:
      number:
        like: Tensor.div/number
        signature: "(input: tensor, other: number, *, rounding_mode: None = None)"
        binder: operator
        callback: "(input, value, *, rounding_mode=None)"
      number-rounded:
        like: Tensor.div/number-rounded
        signature: "(input: tensor, other: number, *, rounding_mode: str)"
        binder: operator
        callback: "(input, value, *, rounding_mode=None)"
    order: [number, number-rounded]

  - release: "2.5.0"
    when: graph
    before: "2.8.0"
    summary: In graph mode a number as the divisor has no CPU kernel.
    update:
      number: {callback: none, no_kernel: all}
      number-rounded: {callback: none, no_kernel: all}

  - release: "2.9.0"
    summary: A number may be passed by the keyword `other` again.
    update:
      number: {callback: none}
      number-rounded: {callback: none}

  - release: "2.6.0"
    when: graph
    summary: Unlike `ops.div`, it divides two Python ints in float32 in graph mode too.
    remove: [folded]
