api: ops.sinc
gradient: true
mirrors: Tensor.sinc
example: ops.sinc(Tensor([-0.5, 0.25, 0.75], ms.float32))
