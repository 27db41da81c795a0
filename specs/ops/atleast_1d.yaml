api: ops.atleast_1d
about: A tensor, or each of several, with at least one axis.
gradient: true
signature: "(inputs: tensor | tuple[tensor] | list[tensor])"
op: at_least
view: true
example: ops.atleast_1d(Tensor(1, ms.float32))
