api: ops.multinomial
about: Positions drawn from each row of weights, with or without replacement.
accuracy: random
signature: "(input: tensor, num_samples: int, replacement: bool = True, seed: int = None)"
op: categorical
with: {weights: lifted}
refuses: [negative-seed]
example: ops.multinomial(Tensor([0, 2, 1], ms.float32), 4)
