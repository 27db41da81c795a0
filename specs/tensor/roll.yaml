api: Tensor.roll
examples:
  - "Tensor([1.0, 2.0, 3.0]).roll(1, 0)"
overloads:
  main: {like: ops.roll, signature: "(shifts: ints, dims: ints)"}
changes:
  - release: "2.6.0"
    summary: Without `dims` it rolls the flattened tensor, though the CPU still has no kernel.
    source: v2.6.0 mindspore/ops/api_def/roll.yaml
    binder: parser
    update:
      main: {signature: "(shifts: ints, dims: ints = None)"}
