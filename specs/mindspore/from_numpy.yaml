api: mindspore.from_numpy
since: 2.4
summary: New name for Tensor.from_numpy.
source: common/__init__.py
alias: Tensor.from_numpy
example: ms.from_numpy(np.array([1, 2]))
