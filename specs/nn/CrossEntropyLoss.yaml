api: nn.CrossEntropyLoss
form: class
gradient: true
like: ops.cross_entropy
init: "(weight: tensor = None, ignore_index: int = -100, reduction: str = 'mean', label_smoothing: float = 0.0)"
signature: "(logits: tensor, labels: tensor)"
dtypes: float16 + float32
requires: {target: int32 + float16 + float32, weight: float16 + float32}
refuses:
- {when: {args: {label_smoothing: {within: 1.0000001..}}}, fault: value, why: the smoothing is at most 1}
example: nn.CrossEntropyLoss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([0, 1], ms.int32))
