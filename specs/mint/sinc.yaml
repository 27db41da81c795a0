api: mint.sinc
since: 2.4
gradient: true
like: ops.sinc
example: mint.sinc(Tensor([-0.5, 0.25, 0.75], ms.float32))
