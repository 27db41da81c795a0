api: ops.interpolate
about: Images or volumes resampled to another size.
accuracy: 8 ulp + sum
gradient: true
overload: resize
signature: >-
  (input: tensor, size: ints = None, scale_factor: float | tuple[float] | list[float] = None, mode: str = 'nearest',
  align_corners: bool = None, recompute_scale_factor: bool = None)
op: interpolate
with: {volumes: area_only}
dtypes: real - uint32 - uint64 - bfloat16
refuses:
- when: {dtype: ints, args: {mode: {differs: "'nearest' | 'nearest-exact'"}}}
  fault: dtype
  why: only the nearest modes take integers
changes:
- release: 2.1
  summary: Rank 5 works in the modes `nearest` and `trilinear`.
  source: function/nn_func.py
  with: {volumes: any_mode}
- release: 2.3
  summary: The nearest modes take no integers but uint8.
  source: ccsrc/plugin/device/cpu/kernel/resize_nearest_neighbor_v2_cpu_kernel.cc
  dtypes: uint8 + floats - bfloat16
examples:
- ops.interpolate(Tensor([[[1, 2]]], ms.int32), size=4)
- ops.interpolate(Tensor([[[[[1.0, 2.0]]]]]), (1, 1, 4), mode='trilinear')
- ops.interpolate(Tensor([[[[1.0]]]]), scale_factor=2.0)
