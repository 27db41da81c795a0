api: mint.histc
since: 2.4
gradient: true
like: ops.histc
result: {all: input}
dtypes: none
no_kernel: real
example: mint.histc(Tensor([1, 2, 4], ms.float32), 3)
