api: mint.fmod
since: 2.5
gradient: true
like: ops.fmod
signature: "(input: tensor, other: tensor | number)"
binder: operator
changes:
- {release: 2.5, when: graph, summary: In graph mode it has no CPU kernel., no_kernel: all}
examples:
- mint.fmod(Tensor([7, -3], ms.int32), 2)
- mint.fmod(Tensor([7.0], ms.float16), 2)
