api: nn.ReflectionPad2d
about: A layer that extends the last two axes by a mirror image.
form: class
gradient: true
init: "(padding: int | tuple[int])"
signature: "(x: tensor)"
op: pad_images
with: {spatial: 2, batch: optional, mode: "'reflect'"}
dtypes: all - uint32 - uint64 - bfloat16
refuses:
- {when: {rank: 6..}, fault: rank, why: it takes at most five axes}
example: nn.ReflectionPad2d((2, 1, 0, 0))(Tensor([[[1, 2, 4, 3]]], ms.float32))
