api: mint.rsqrt
since: 2.3
gradient: true
like: ops.rsqrt
example: mint.rsqrt(Tensor([0.25, 1.5, 4.0], ms.float32))
