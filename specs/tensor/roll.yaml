api: Tensor.roll
gradient: true
like: ops.roll
signature: "(shifts: ints, dims: ints)"
changes:
- release: 2.6
  summary: Without `dims` it rolls the flattened tensor, though the CPU still has no kernel.
  source: api_def/roll.yaml
  binder: parser
  signature: "(shifts: ints, dims: ints = None)"
example: Tensor([1.0, 2.0, 3.0]).roll(1, 0)
