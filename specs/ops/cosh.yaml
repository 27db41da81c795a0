api: ops.cosh
mirrors: Tensor.cosh
