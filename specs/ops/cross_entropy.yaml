api: ops.cross_entropy
about: The cross entropy between classes or probabilities and the softmax of scores.
accuracy: 8 ulp + sum
gradient: true
overload: loss
signature: >-
  (input: tensor, target: tensor, weight: tensor = None, ignore_index: int = -100, reduction: str = 'mean',
  label_smoothing: float = 0.0)
op: cross_entropy
promote: none
dtypes: floats - bfloat16
requires: {target: int32 + int64 + float16 + float32, weight: real}
refuses:
- &picked
  when: {args: {target: {dtype: ints}, weight: {dtype: bfloat16}}}
  fault: dtype
  why: a class cannot pick its weight from bfloat16
errors: {index: RuntimeError}
changes:
- release: 2.8
  summary: The CPU cannot weigh probabilities by bfloat16.
  refuses:
  - *picked
  - {when: {args: {weight: {dtype: bfloat16}}}, fault: no_kernel, raises: TypeError, why: no kernel multiplies bfloat16}
- {release: 2.9, summary: The CPU weighs probabilities by bfloat16 again., refuses: [*picked]}
examples:
- ops.cross_entropy(Tensor([[1.0, 2.0]]), Tensor([1], ms.int32))
- ops.cross_entropy(Tensor([1.0], ms.float16), Tensor([1.0], ms.float16), Tensor([3.0], ms.bfloat16))
