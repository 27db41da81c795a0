api: ops.triu
gradient: true
overloads:
  main:
    like: ops.tril
    with: {side: upper}
    refuses: []
changes:
  - release: "2.5.0"
    after: "2.2.0"
    summary: The diagonal can be a tensor.
    update:
      main: {signature: "(input: tensor, diagonal: int | tensor = 0)", binder: operator}
