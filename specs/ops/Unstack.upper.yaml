api: ops.Unstack
form: class
gradient: true
like: ops.unstack
init: "(axis: int = 0, num: int = None)"
signature: "(input_x: tensor, /)"
changes:
- {release: 2.1, summary: "`num` is no longer checked.", source: core/ops/unstack.cc, ignore: [num]}
examples:
- ops.Unstack(1)(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
- ops.Unstack(0, 5)(Tensor([1, 2], ms.float32))
