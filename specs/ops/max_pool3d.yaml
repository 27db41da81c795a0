api: ops.max_pool3d
about: The greatest element in each window of volumes, and its position if that is asked for.
accuracy: equal
gradient: true
signature: >-
  (x: tensor, kernel_size: int | tuple[int], stride: int | tuple[int] = None, padding: int | tuple[int] = 0,
  dilation: int | tuple[int] = 1, ceil_mode: bool = False, return_indices: bool = False)
op: max_pool
with: {tiny_inputs: refused, spatial: 3}
dtypes: real - bfloat16
changes:
- release: 2.2
  summary: It pools with padding where no axis is longer than the dilation.
  source: ccsrc/plugin/device/cpu/kernel/max_pool3d_with_argmax_cpu_kernel.cc
  with: {tiny_inputs: taken}
examples:
- ops.max_pool3d(Tensor([[[[[1, 2, 4, 3]]]]], ms.float32), (1, 1, 2), return_indices=True)
- ops.max_pool3d(Tensor([[[[[1]]]]], ms.float32), 1)
