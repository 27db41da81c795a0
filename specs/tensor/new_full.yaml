api: Tensor.new_full
about: A tensor with one value throughout, by default of this one's dtype.
since: 2.7
gradient: true
signature: "(size: ints, fill_value: number, *, dtype: dtype = None)"
binder: parser
op: full_like
with: {shape: size}
no_kernel: all
errors: {no_kernel: NotImplementedError}
example: Tensor([1, 2, 3], ms.float32).new_full((2,), 3)
