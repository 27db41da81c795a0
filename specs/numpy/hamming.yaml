api: numpy.hamming
about: The Hamming window of a length, a raised cosine that ends at 0.08.
accuracy: 2 ulp
like: numpy.bartlett
with: {window: hamming}
example: mnp.hamming(5)
