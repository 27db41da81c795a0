api: Tensor.new_zeros
about: A tensor of zeros, by default of this one's dtype.
gradient: true
signature: "(size: ints | tuple[int | np.int], *, dtype: dtype = None)"
op: full_like
with: {shape: size, value: 0, empty: none}
errors: {no_kernel: TypeError}
refuses:
- {when: {args: {dtype: {dtype: bfloat16}}}, fault: no_kernel, why: &no-bfloat16 the CPU cannot make bfloat16}
- {when: {dtype: bfloat16, args: {dtype: {is: None}}}, fault: no_kernel, why: *no-bfloat16}
changes:
- release: 2.1
  summary: Axes of length 0 are accepted.
  source: core/ops/fill_v2.cc
  with: {empty: any}
- release: 2.3
  summary: The dtype may be positional, and without one the result is float32 and no longer of the tensor's dtype.
  source: common/tensor.py
  signature: "(size: ints, dtype: dtype = None)"
  with: {fallback: ms.float32}
- release: 2.3
  when: graph
  before: 2.5
  summary: Compiled code still takes the dtype only by name, and without one keeps the tensor's.
  source: v2.3.0 mindspore/python/mindspore/_extends/parse/standard_method.py
  signature: "(size: ints, *, dtype: dtype = None)"
  with: {fallback: auto}
- release: 2.5
  summary: Without a dtype the result is of the tensor's dtype again.
  source: api_def/new_zeros.yaml
  rows: [2.5/tensor-plain-methods]
  binder: parser
  with: {fallback: auto}
- {release: 2.8, summary: It can make bfloat16 on the CPU., refuses: []}
example: Tensor([1], ms.int8).new_zeros((2,))
