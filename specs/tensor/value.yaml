api: Tensor.value
about: The tensor's own elements.
gradient: true
signature: "()"
op: pass_through
view: true
changes:
- {release: 2.0, when: graph, summary: Graph mode refuses it., no_kernel: all}
example: Tensor([1.5, 2.5]).value()
