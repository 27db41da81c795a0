api: Tensor.ptp
about: The greatest element less the least, along some axes.
accuracy: equal
gradient: true
signature: "(axis: int | tuple[int] = None, keepdims: bool = False)"
op: peak_to_peak
with: {axis_rule: strict}
dtypes: real - uint32 - uint64 - bfloat16
no_kernel: complex + bool + uint32 + uint64 + bfloat16
errors: {no_kernel: TypeError}
changes:
- {release: 2.6, summary: It takes uint32 and uint64., dtypes: real - bfloat16, no_kernel: complex + bool + bfloat16}
example: Tensor([[1, 5], [4, 2]], ms.float32).ptp(1)
