- id: data-is-a-tensor
  subject: Parameter.data
  kind: python
  release: "2.8.0"
  summary: It gives a Tensor, where it gave the parameter itself.
  trigger: {effect: silent, reads: [mindspore.Parameter.data], if: the result is used as a Parameter, rare: true}
  program: |
    type(ms.Parameter(Tensor([1.0])).data).__name__

- id: bytes-stay-arrays
  subject: dataset.Dataset.create_tuple_iterator (bytes)
  kind: python
  release: "2.8.0"
  summary: A column of bytes comes as a NumPy array, where it came as a Tensor.
  trigger: {effect: silent, calls: [dataset.Dataset.create_tuple_iterator], if: a column holds bytes, rare: true}
  program: |
    type(next(ds.GeneratorDataset([(b"a",)], ["a"]).create_tuple_iterator(num_epochs=1))[0]).__name__
