api: mint.nn.functional.pixel_shuffle
since: 2.6
gradient: true
like: ops.pixel_shuffle
binder: parser
example: mint.nn.functional.pixel_shuffle(Tensor([[[[1]], [[2]], [[3]], [[4]]]], ms.float32), 2)
