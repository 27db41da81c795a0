api: Tensor.value
overloads:
  main:
    signature: "()"
    kernel: pass_through
    view: true
changes:
  - release: "2.7.0"
    after: "2.0.0"
    when: graph
    summary: Graph mode refuses it.
    update:
      main:
        no_kernel: all
examples:
  - "Tensor([1.5, 2.5]).value()"
