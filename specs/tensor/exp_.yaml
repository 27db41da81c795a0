api: Tensor.exp_
about: The in-place form of `exp`.
accuracy: 2 ulp
since: 2.5
summary: The method is new. On the CPU it returns a new tensor and leaves its own unchanged.
source: api_def/exp_.yaml
rows: [2.5/tensor-exp_]
overloads: {plain: {signature: "()", op: exp, dtypes: floats + complex - bfloat16}}
changes:
- release: 2.5
  when: graph
  summary: Graph mode picks the in-place operator, for which the CPU has no kernel.
  in_place: true
  no_kernel: all
- {release: 2.5, when: ascend, summary: On Ascend it works in place., source: api_def/exp_.yaml, in_place: true}
example: x = Tensor([-1.5, 0.5, 2.0], ms.float32); (x.exp_(), x)
