api: mint.tanh
since: 2.3
gradient: true
like: ops.tanh
example: mint.tanh(Tensor([-0.5, 0.25, 0.75], ms.float32))
