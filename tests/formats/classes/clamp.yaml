format: 1
api: nn.Clamp
form: class
since: 2.3
source: a made-up layer
init: "(shape: ints, dtype: dtype = ms.float32, capped: bool = False)"
parameters:
  floor: {shape: [shape], dtype: dtype, initial: 0.5}
  cap: {shape: [1], dtype: dtype, when: capped, initial: 2}
signature: "(x: tensor)"
op: clamp_tensors
with: {min: floor, max: cap}
