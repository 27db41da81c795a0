api: ops.UniqueConsecutive
about: One element of each run of equal ones, and on request the run of each element and the length of each run.
form: class
gradient: true
init: "(return_idx: bool = False, return_counts: bool = False, axis: int = None)"
signature: "(x: tensor, /)"
op: unique_consecutive
with: {index_dtype: int32, unasked: empty}
dtypes: real + complex
refuses:
- {when: {empty: true, args: {axis: {is_not: None}}}, fault: undefined, why: the shape of the result is never set}
backward: raises
changes:
- release: 2.5
  summary: The inverse and the counts are int64, not int32, and are left unset unless asked for.
  source: infer/unique_consecutive.cc
  with: {index_dtype: int64, unasked: unset}
- release: 2.5
  summary: It takes bool.
  source: v2.5.0 mindspore/ops/kernel/cpu/unique_consecutive_cpu_kernel.cc
  dtypes: all
- release: 2.6
  summary: The parameters `return_idx` and `axis` are now `return_inverse` and `dim`.
  init: "(return_inverse: bool = False, return_counts: bool = False, dim: int = None)"
- {release: 2.8, summary: The axis may be a NumPy integer., update: {main: {binder: operator}}}
examples:
- ops.UniqueConsecutive(True, True)(Tensor([1, 1, 2, 1], ms.float32))
- ops.UniqueConsecutive(return_idx=True, return_counts=True)(Tensor([1, 1, 2, 1], ms.float32))
