api: numpy.result_type
about: The dtype in which some tensors, numbers and dtypes meet.
signature: "(*arrays_and_dtypes: tensor | number | dtype | str)"
op: numpy_result_type
example: mnp.result_type(Tensor([1], ms.int8), 'u1', True)
