api: nn.MultiClassDiceLoss
about: The mean over the classes of the Dice loss of activated scores.
form: class
accuracy: 8 ulp + sum
gradient: true
init: "(weights: tensor = None, ignore_indiex: int = None, activation: any = 'softmax')"
signature: "(logits: tensor, label: tensor)"
op: dice_loss_of_classes
promote: none
example: nn.MultiClassDiceLoss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
