api: nn.ImageGradients
about: A layer that gives the step from each pixel to the one below it, and to the one on its right.
form: class
signature: "(images: tensor)"
op: image_gradients
no_kernel: bfloat16
errors: {no_kernel: TypeError}
example: nn.ImageGradients()(Tensor([[[[1, 2], [4, 8]]]], ms.float32))
