api: mint.equal
changes:
  - release: "2.5.0"
    summary: The function is new.
    source: v2.5.0 mindspore/python/mindspore/mint/__init__.py
    add:
      plain: {signature: "(input: tensor, other: tensor)", kernel: all_equal, no_kernel: all}
