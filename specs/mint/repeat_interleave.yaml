api: mint.repeat_interleave
examples:
  - "mint.repeat_interleave(Tensor([1, 2, 3, 4]), 2)"
changes:
  - release: "2.4.0"
    summary: The function is new.
    source: v2.4.0 mindspore/python/mindspore/mint/__init__.py
    add:
      main:
        signature: "(input: tensor, repeats: ints | tensor, dim: int = None, output_size: int = None)"
        kernel: repeat_interleave
        no_kernel: all
        errors: {axis: RuntimeError, shape: RuntimeError, value: RuntimeError}
  - release: "2.5.0"
    summary: The argument `output_size` must be passed by keyword.
    source: v2.5.0 mindspore/ops/api_def/repeat_interleave.yaml
    binder: parser
    update:
      main: {signature: "(input: tensor, repeats: ints | tensor, dim: int = None, *, output_size: int = None)"}
