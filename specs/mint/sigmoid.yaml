api: mint.sigmoid
since: 2.3
gradient: true
like: ops.sigmoid
example: mint.sigmoid(Tensor([-0.5, 0.25, 0.75], ms.float32))
