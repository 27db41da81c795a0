api: ops.MultinomialWithReplacement
form: class
like: ops.multinomial_with_replacement
init: "(numsamples: int, replacement: bool = False)"
signature: "(x: tensor, seed: tensor, offset: tensor, /)"
example: ops.MultinomialWithReplacement(2)(Tensor([0, 2, 1], ms.float32), Tensor(1), Tensor(1))
