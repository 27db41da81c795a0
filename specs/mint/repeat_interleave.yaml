api: mint.repeat_interleave
about: The tensor with each slice along an axis repeated in its place.
since: 2.3.1
summary: The function is new.
gradient: true
signature: "(input: tensor, repeats: ints | tensor, dim: int = None, output_size: int = None)"
op: repeat_interleave
no_kernel: all
errors: {axis: RuntimeError, shape: RuntimeError, value: RuntimeError}
changes:
- release: 2.5
  summary: The argument `output_size` must be passed by keyword.
  source: api_def/repeat_interleave.yaml
  binder: parser
  signature: "(input: tensor, repeats: ints | tensor, dim: int = None, *, output_size: int = None)"
example: mint.repeat_interleave(Tensor([1, 2, 3, 4]), 2)
