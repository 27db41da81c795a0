api: Tensor.__init__
form: function
overloads:
  main:
    signature: "(input_data: any, dtype: dtype = None)"
    kernel: construct
