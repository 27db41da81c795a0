api: Tensor.__itruediv__
about: Divides by the operand, as `/=` does.
since: 2.5
summary: "`/=` is `Tensor.div_`, which works in place on Ascend. A list or tuple is no longer an operand."
source: api_def/__itruediv__.yaml
rows: [2.5/tensor-div_]
alias: Tensor.div_
changes:
- {release: 2.5, when: graph, before: 2.8, summary: In graph mode it is the plain operator., alias: Tensor.__truediv__}
examples:
- x = Tensor([1.5, -4.0]); before = x; x /= 2; (x, before)
- x = Tensor([1.5, -4.0]); x /= [1, 2]; x
