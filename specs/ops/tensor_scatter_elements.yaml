api: ops.tensor_scatter_elements
about: The tensor with values written or added at the positions that an index names along an axis.
accuracy: 1 ulp
gradient: true
overload: elements
signature: "(input_x: tensor, indices: tensor, updates: tensor, axis: int = 0, reduction: str = 'none')"
op: scatter_reduce
promote: same
dtypes: bool + signed + uint8 + floats - bfloat16
requires: {index: int32 + int64}
errors: {axis: RuntimeError, rank: RuntimeError}
refuses:
- {when: {args: {reduce: {differs: "'none' | 'add'"}}}, fault: value, why: it can only replace or add}
- {when: {rank: 0}, fault: rank, raises: ValueError, why: the input needs an axis}
changes:
- release: 2.3
  summary: The input may be uint16, uint32 or uint64.
  source: ccsrc/plugin/device/cpu/kernel/tensor_scatter_elements_cpu_kernel.cc
  dtypes: bool + real - bfloat16
- release: 2.4
  summary: The axis may be a tensor, and cannot be a NumPy int.
  source: op_def/yaml/tensor_scatter_elements_op.yaml
  signature: "(input_x: tensor, indices: tensor, updates: tensor, axis: int | tensor = 0, reduction: str = 'none')"
  errors: {shape: RuntimeError}
examples:
- ops.tensor_scatter_elements(Tensor([1, 2, 3], ms.float32), Tensor([0, 0]), Tensor([8.0, 9.0]), 0, 'add')
- ops.tensor_scatter_elements(Tensor([1.0, 2.0]), Tensor([0], ms.int16), Tensor([4.0]))
