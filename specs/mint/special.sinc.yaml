api: mint.special.sinc
since: 2.4
gradient: true
like: mint.sinc
example: mint.special.sinc(Tensor([-0.5, 0.25, 0.75], ms.float32))
