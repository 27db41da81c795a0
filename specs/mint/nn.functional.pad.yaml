api: mint.nn.functional.pad
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/nn/functional.py
    add:
      main:
        signature: "(input: tensor, pad: tuple[int] | list[int] | tensor, mode: str = 'constant', value: number | tensor = None)"
        kernel: pad
        no_kernel: all
