api: nn.ImageGradients
about: A layer that gives the step from each pixel to the one below it, and to the one on its right.
form: class
gradient: true
signature: "(images: tensor)"
op: image_gradients
refuses:
- {when: {dtype: bfloat16}, fault: undefined, why: only some of its steps have a kernel for bfloat16}
example: nn.ImageGradients()(Tensor([[[[1, 2], [4, 8]]]], ms.float32))
