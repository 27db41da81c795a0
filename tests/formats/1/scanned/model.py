from mindspore import Tensor

GREATEST = Tensor([[1.0, 5.0], [4.0, 2.0]]).max(1)
