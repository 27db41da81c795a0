api: Tensor._version
about: How often the tensor has been written to in place.
form: property
since: 2.7.1
summary: New attribute that counts the in-place writes to the storage.
rows: [2.7/version-counter]
signature: "()"
op: write_count
examples:
- Tensor([1.5, 2.5])._version
- x = Tensor([1.5, 2.5]); x.copy_(Tensor(0.0)); x._version
