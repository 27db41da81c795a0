api: numpy.triu_indices
about: The rows and the columns of the elements on and above a diagonal.
like: numpy.tril_indices
with: {side: upper}
example: mnp.triu_indices(3, 1)
