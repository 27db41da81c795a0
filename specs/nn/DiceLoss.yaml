api: nn.DiceLoss
about: One less twice the overlap of scores and targets, over the sum of their squares.
form: class
accuracy: 8 ulp + sum
gradient: true
init: "(smooth: float = 1e-5)"
signature: "(logits: tensor, label: tensor)"
op: dice_loss
promote: none
refuses:
- {when: {dtype: bool, mixed: false}, fault: dtype, why: two bools cannot be added}
example: nn.DiceLoss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
