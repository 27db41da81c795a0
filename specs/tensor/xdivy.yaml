api: Tensor.xdivy
gradient: true
mirrors: ops.xdivy
example: Tensor([0, 0.5, 1], ms.float32).xdivy(Tensor([0, 0.5, 1], ms.float32))
