api: ops.CTCGreedyDecoder
form: class
gradient: true
like: ops.ctc_greedy_decoder
init: "(merge_repeated: bool = True)"
signature: "(inputs: tensor, sequence_length: tensor, /)"
example: ops.CTCGreedyDecoder()(Tensor([[[1, 2]], [[4, 3]]], ms.float32), Tensor([2], ms.int32))
