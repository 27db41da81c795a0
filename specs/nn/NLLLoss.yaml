api: nn.NLLLoss
form: class
like: ops.nll_loss
init: "(weight: tensor = None, ignore_index: int = -100, reduction: str = 'mean')"
signature: "(logits: tensor, labels: tensor)"
requires: {x: float16 + float32, target: int32, weight: float16 + float32}
changes:
- release: 2.1
  summary: It takes int64 labels, and logits of any dtype that `ops.nll_loss` takes.
  source: v2.1.0 mindspore/python/mindspore/nn/loss/loss.py
  requires: {target: int32 + int64, weight: float16 + float32}
examples:
- nn.NLLLoss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([0, 1], ms.int32))
- nn.NLLLoss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([0, 1], ms.int64))
