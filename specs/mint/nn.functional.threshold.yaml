api: mint.nn.functional.threshold
about: Each element that is above a threshold, and a given value for the others.
since: 2.6
gradient: true
signature: "(input: tensor, threshold: number, value: number, inplace: bool = False)"
op: threshold
dtypes: real
no_kernel: real
errors: {dtype: RuntimeError}
example: mint.nn.functional.threshold(Tensor([-2, 1, 4], ms.float32), 1, 7)
