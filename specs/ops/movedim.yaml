api: ops.movedim
about: The tensor with some axes moved to other places, and the rest in their order.
gradient: true
signature: "(x: tensor, source: ints, destination: ints)"
op: move_axes
view: true
example: ops.movedim(Tensor([[[1, 2], [3, 4]]], ms.float32), 0, -1)
