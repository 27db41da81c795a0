api: mint.sign
since: 2.4
like: ops.sign
example: mint.sign(Tensor([-0.5, 0.25, 0.75], ms.float32))
