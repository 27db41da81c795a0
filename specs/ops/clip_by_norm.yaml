api: ops.clip_by_norm
about: Tensors scaled down so that their joint norm is at most `max_norm`.
accuracy: 8 ulp + sum
since: 2.2
source: function/clip_func.py
gradient: true
signature: >-
  (x: tensor | tuple[tensor] | list[tensor], max_norm: number | np.int | np.float, norm_type: int | float | np.float =
  2.0, error_if_nonfinite: bool = False)
op: clip_by_norm
errors: {value: RuntimeError}
refuses:
- {when: {args: {limit: {is: np.int | np.float}}}, fault: undefined, why: a NumPy scalar is refused only where the norm exceeds it}
- {when: {args: {norm_type: {is: np.float, is_not: np.float64, differs: inf}}}, fault: binding, why: the order is a Python number}
changes:
- release: 2.8
  summary: "`max_norm` may be a NumPy scalar."
  refuses: []
examples:
- ops.clip_by_norm(Tensor([1, 2, 4], ms.float32), 1.5)
- ops.clip_by_norm([Tensor([3, 4], ms.float16)], 5.0)
