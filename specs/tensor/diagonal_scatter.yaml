api: Tensor.diagonal_scatter
since: 2.1
source: common/tensor.py
mirrors: ops.diagonal_scatter
dtypes: real - uint32 - uint64 - bfloat16
no_kernel: uint32 + uint64 + bfloat16
errors: {no_kernel: TypeError}
changes:
- {release: 2.6, summary: It takes uint32 and uint64., dtypes: real - bfloat16, no_kernel: bfloat16}
- {release: 2.8, summary: A NumPy int or a tensor may stand for an int., binder: operator}
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).diagonal_scatter(Tensor([4, 5], ms.float32), 1)
