api: mint.isclose
since: 2.3
alias: ops.isclose
examples:
- mint.isclose(Tensor([1.5, -4.0]), Tensor([1.501, -4.0]))
- mint.isclose(Tensor([1.5, -4.0]), Tensor([2.0, 3.0]), atol=1)
