api: mint.where
changes:
  - release: "2.3.0"
    summary: The function exists.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      choose: {like: ops.where}
  - release: "2.5.0"
    summary: A condition alone asks for the coordinates at which it holds, which has no CPU kernel.
    source: v2.5.0 mindspore/ops/api_def/where.yaml
    add:
      coordinates:
        signature: "(input: tensor)"
        kernel: nonzero
        with: {as_tuple: True}
        no_kernel: all
examples:
  - "mint.where(Tensor([True, False, True]), 1.5, 2)"
  - "mint.where(Tensor([True, False, True]))"
