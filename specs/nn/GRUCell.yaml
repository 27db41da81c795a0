api: nn.GRUCell
about: One step of a gated recurrent unit.
form: class
accuracy: 8 ulp + sum
gradient: true
init: "(input_size: int, hidden_size: int, has_bias: bool = True)"
parameters:
  weight_ih: {shape: [rows, input_size], dtype: dtype, fan: hidden_size}
  weight_hh: {shape: [rows, hidden_size], dtype: dtype, fan: hidden_size}
  bias_ih: {shape: [rows], dtype: dtype, when: has_bias, fan: hidden_size}
  bias_hh: {shape: [rows], dtype: dtype, when: has_bias, fan: hidden_size}
signature: "(x: tensor, hx: tensor)"
op: recurrent_cell
with: {gates: gru, state: hx, weight_ih: weight_ih, weight_hh: weight_hh}
promote: same
dtypes: float16 + float32
changes:
- release: 2.2
  summary: "`dtype` gives the dtype of the parameters."
  source: v2.2.0 mindspore/python/mindspore/nn/layer/rnn_cells.py
  init: "(input_size: int, hidden_size: int, has_bias: bool = True, dtype: dtype = ms.float32)"
example: >-
  w = Tensor([[0.5], [-0.25], [1.0]]); cell = nn.GRUCell(1, 1, False); cell.weight_ih.set_data(w);
  cell.weight_hh.set_data(w); cell(Tensor([[1.0]]), Tensor([[0.5]]))
