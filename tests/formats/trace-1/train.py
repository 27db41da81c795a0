import mindspore as ms
from mindspore import Tensor, nn, ops

x = Tensor([[1, 5], [4, 2]], ms.float32)
best = x.max(1)
norm = nn.BatchNorm1d(2).set_train()
for _ in range(10):
    y = ops.ReduceSum(keep_dims=True)(norm(x), 1)
x[0] = best
ops.randn(2)
ops.stop_gradient({"<script>": y})
