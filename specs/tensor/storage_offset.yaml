api: Tensor.storage_offset
about: How many elements into its storage the tensor starts.
since: 2.3
source: common/tensor.py
signature: "()"
op: storage_offset
example: Tensor([1, 2, 3, 4]).narrow(0, 1, 2).storage_offset()
