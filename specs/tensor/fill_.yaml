api: Tensor.fill_
about: Overwrites every element with one value.
since: 2.5
summary: New method that sets every element to one value. It has a kernel on Ascend only.
source: api_def/fill_.yaml
rows: [2.5/tensor-fill_]
binder: parser
overloads:
  by-number: {signature: "(value: number)", op: fill_into, no_kernel: all}
  by-tensor:
    like: by-number
    signature: "(value: tensor)"
    refuses:
    - {when: {args: {source: {rank: 1..}}}, fault: rank, raises: RuntimeError, why: the value must have rank 0}
example: x = Tensor([1.5, 2.5]); x.fill_(3); x
