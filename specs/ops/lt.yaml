api: ops.lt
overloads:
  plain: {like: ops.less, signature: "(input: tensor | number, other: tensor | number)", binder: operator}
changes:
  - release: "2.9.0"
    summary: A number cannot come first.
    alias: ops.less
