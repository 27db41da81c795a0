api: ops.round
overloads:
  plain: {like: Tensor.round, signature: "(input: tensor)"}
changes:
  - release: "2.4.0"
    summary: It takes the keyword `decimals`, which must be 0 on the CPU.
    source: v2.4.0 mindspore/python/mindspore/ops/function/math_func.py
    update:
      plain: {signature: "(input: tensor, *, decimals: int | tensor = 0)", binder: operator}
examples:
  - "ops.round(Tensor([-1.5, 0.5, 2.0], ms.float32), decimals=0)"
