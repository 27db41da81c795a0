api: Tensor.new_ones
about: A tensor of ones, by default of this one's dtype.
gradient: true
signature: "(size: ints | tuple[int | np.int], *, dtype: dtype = None)"
like: Tensor.new_zeros
with: {value: 1}
changes:
- release: 2.3
  summary: The dtype may be positional.
  source: common/tensor.py
  signature: "(size: ints | tuple[int | np.int], dtype: dtype = None)"
- release: 2.5
  summary: The overload parser checks the arguments, so NumPy ints in the shape are refused.
  source: api_def/new_ones.yaml
  rows: [2.5/tensor-plain-methods]
  binder: parser
  signature: "(size: ints, dtype: dtype = None)"
- {release: 2.6, summary: It can make bfloat16 on the CPU., refuses: []}
examples:
- Tensor([1], ms.int8).new_ones((np.int64(2),))
- Tensor([1], ms.int8).new_ones((2,))
