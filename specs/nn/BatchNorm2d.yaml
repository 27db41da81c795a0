api: nn.BatchNorm2d
about: A layer that normalises each channel of images, by running statistics or, in training, by those of the batch.
form: class
gradient: true
like: nn.BatchNorm1d
with: {ranks: "(4,)"}
examples:
- nn.BatchNorm2d(1)(Tensor([[[[1, 2, 6]]]], ms.float32))
- nn.BatchNorm2d(1, dtype=ms.float16)(Tensor([[[[1, 2, 6]]]], ms.float16))
- >-
  layer = nn.BatchNorm2d(1); layer.set_train(True); y = layer(Tensor([[[[1, 2, 6]]]], ms.float32)); (y,
  layer.moving_variance)
