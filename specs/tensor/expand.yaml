api: Tensor.expand
about: The tensor repeated along new axes and those of length 1, to reach a shape.
gradient: true
mirrors: ops.expand
changes:
- release: 2.3
  summary: It is `broadcast_to`, so it takes any dtype and a tuple or a list, and gives a view.
  source: ops/functional.py
  add: {view: {like: ops.broadcast_to, signature: "(size: tuple[int] | list[int] | tensor)", binder: operator}}
  remove: [main]
- release: 2.7.1
  summary: The lengths can be separate arguments, and no longer a keyword.
  update: {view: {like: Tensor.broadcast_to, signature: "(*size: ints | tensor)", binder: operator}}
example: Tensor([1, 2, 3], ms.float32).expand(Tensor([2, -1]))
