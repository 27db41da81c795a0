api: Tensor.__round__
like: Tensor.round
signature: "()"
