api: ops.ctc_greedy_decoder
about: The label that the best class of each time step spells, for each sample, and its negated score.
accuracy: 8 ulp + sum
gradient: true
signature: "(inputs: tensor, sequence_length: tensor, merge_repeated: bool = True)"
op: ctc_greedy_decoder
promote: none
requires: {steps: int32}
dtypes: float32 + float64
backward: raises
example: ops.ctc_greedy_decoder(Tensor([[[1, 2]], [[4, 3]]], ms.float32), Tensor([2], ms.int32))
