api: mint.fmod
examples:
  - "mint.fmod(Tensor([7, -3], ms.int32), 2)"
  - "mint.fmod(Tensor([7.0], ms.float16), 2)"
changes:
  - release: "2.5.0"
    summary: The function is new.
    source: v2.5.0 mindspore/python/mindspore/mint/__init__.py
    add:
      plain: {like: ops.fmod, signature: "(input: tensor, other: tensor | number)", binder: operator}

  - release: "2.5.0"
    when: graph
    summary: In graph mode it has no CPU kernel.
    update:
      plain: {no_kernel: all}
