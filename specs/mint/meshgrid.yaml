api: mint.meshgrid
since: 2.5
gradient: true
like: ops.meshgrid
signature: "(*tensors: tensor, indexing: str | None = 'ij')"
changes:
- release: 2.8
  summary: The tensors can be in one tuple or list.
  signature: "(*tensors: tensor | tuple[tensor] | list[tensor], indexing: str = None)"
example: mint.meshgrid(Tensor([1, 2]), Tensor([3, 4, 5]))
