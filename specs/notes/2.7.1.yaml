- id: set-data-shares-memory
  subject: Parameter.set_data (storage)
  kind: python
  release: "2.7.1"
  summary: The parameter shares the memory of the tensor passed, so a later write to one changes the other.
  trigger:
    effect: silent
    calls: [mindspore.Parameter.set_data]
    if: the tensor passed is later changed in place
    rare: true
  program: |
    weight, data = ms.Parameter(Tensor([1.0])), Tensor([2.0])
    weight.set_data(data)
    data[0] = 5.0
    weight.asnumpy().tolist()

- id: loaded-parameters-are-shared
  subject: mindspore.load_param_into_net
  kind: python
  release: "2.7.1"
  summary: Writing into a loaded parameter also changes the dict that it came from.
  trigger:
    effect: silent
    calls: [mindspore.load_param_into_net]
    if: the dict is used again after a parameter is written to
    rare: true
  program: |
    layer, saved = nn.Dense(1, 1, has_bias=False), ms.Parameter(Tensor([[7.0]]), name="weight")
    ms.load_param_into_net(layer, {"weight": saved})
    layer.weight[0] = 1.0
    saved.asnumpy().tolist()

- id: context-memory-offload
  subject: mindspore.set_context(memory_offload=)
  kind: python
  release: "2.7.1"
  summary: The option is refused.
  trigger: {effect: breaks, calls: [mindspore.set_context], passes: {memory_offload: any}}
  program: |
    ms.set_context(memory_offload="ON")

- id: rows-are-not-copied
  subject: dataset.Dataset.create_tuple_iterator
  kind: python
  release: "2.7.1"
  summary: A row's tensors share the memory of the arrays that a generator gave, so a write to a row changes the source.
  trigger:
    effect: silent
    calls: [dataset.Dataset.create_tuple_iterator]
    omits: [do_copy]
    if: a row is changed in place
    rare: true
  program: |
    source = np.zeros(1, np.float32)
    row = next(ds.GeneratorDataset([(source,)], ["a"]).create_tuple_iterator(num_epochs=1))
    row[0][0] = 1.0
    source.tolist()

- id: map-column-order
  subject: dataset.Dataset.map(column_order=)
  kind: python
  release: "2.7.1"
  summary: The parameter, which had to be None, is refused. Use `project` to order columns.
  trigger: {effect: breaks, calls: [dataset.Dataset.map], passes: {column_order: any}}
  program: |
    ds.NumpySlicesDataset([1]).map(lambda x: x, column_order=None).get_dataset_size()
