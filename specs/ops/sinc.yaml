api: ops.sinc
mirrors: Tensor.sinc
