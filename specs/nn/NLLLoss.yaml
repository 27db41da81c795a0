api: nn.NLLLoss
form: class
gradient: true
like: ops.nll_loss
init: "(weight: tensor = None, ignore_index: int = -100, reduction: str = 'mean')"
signature: "(logits: tensor, labels: tensor)"
requires: {x: float16 + float32, target: int32, weight: float16 + float32}
refuses:
- {when: {rank: 1}, fault: rank, why: it needs an axis of samples}
changes:
- release: 2.1
  summary: It takes int64 labels, a lone sample, and logits of any dtype that `ops.nll_loss` takes.
  source: v2.1.0 mindspore/python/mindspore/nn/loss/loss.py
  requires: {target: int32 + int64, weight: float16 + float32}
  refuses:
  - {when: {dtype: all - floats}, fault: undefined, why: a log-probability is a float}
examples:
- nn.NLLLoss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([0, 1], ms.int32))
- nn.NLLLoss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([0, 1], ms.int64))
