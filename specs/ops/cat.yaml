api: ops.cat
about: Tensors joined along an axis that they have.
gradient: true
signature: "(tensors: tuple[tensor] | list[tensor], axis: int = 0)"
op: concat
promote: same
no_kernel: bfloat16
changes:
- {release: 2.6, summary: The CPU has a bfloat16 kernel., no_kernel: none}
- {release: 2.7.1, summary: Tensors of different dtypes now raise RuntimeError., errors: {mixed: RuntimeError}}
- {release: 2.8, summary: A NumPy int may stand for an int., update: {main: {binder: operator}}}
examples:
- ops.cat([Tensor([[1, 2, 3], [4, 5, 6]]), Tensor([[1, 2, 3], [4, 5, 6]])], 1)
- ops.cat([Tensor([1, 2, 3, 4]), Tensor([1.0])])
