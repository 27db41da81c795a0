api: numpy.triu
about: Each matrix with zeros below a diagonal.
accuracy: ieee
gradient: true
like: numpy.tril
with: {side: upper}
example: mnp.triu(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
