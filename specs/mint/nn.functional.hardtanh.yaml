api: mint.nn.functional.hardtanh
about: Each element, held between two bounds.
since: 2.5
accuracy: equal
gradient: true
signature: "(input: tensor, min_val: number = -1.0, max_val: number = 1.0, inplace: bool = False)"
op: hardtanh
dtypes: real
no_kernel: real
errors: {dtype: RuntimeError}
example: mint.nn.functional.hardtanh(Tensor([-2, 1, 4], ms.float32))
