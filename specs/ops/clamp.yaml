api: ops.clamp
accuracy: equal
overloads:
  either:
    signature: "(input: tensor | tuple[tensor] | list[tensor], min: tensor | number = None, max: tensor | number = None)"
    kernel: clip_by_value
changes:
  - release: "2.3.0"
    summary: It takes one tensor, not several, and the bounds must both be numbers or both be tensors.
    source: v2.3.0 mindspore/python/mindspore/ops/function/clip_func.py
    binder: operator
    remove: [either]
    add:
      tensors: {like: Tensor.clamp/tensors, signature: "(input: tensor, min: tensor = None, max: tensor = None)"}
      numbers:
        like: Tensor.clamp/numbers
        signature: "(input: tensor, min: number = None, max: number = None)"
        # Python picks the operator, so no tensor stands in for a number.
        callback: "(input: tensor, min: number | np.bool | np.int | np.float = None, max: number | np.bool | np.int | np.float = None)"
examples:
  - "ops.clamp([Tensor([-1.5, 0.5, 2.0], ms.float32)], 0)"
  - "ops.clamp(Tensor([1, 2, 4], ms.int32), max=2.5)"
