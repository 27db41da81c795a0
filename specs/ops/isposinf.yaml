api: ops.isposinf
mirrors: Tensor.isposinf
