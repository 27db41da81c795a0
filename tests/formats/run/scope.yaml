format: 1
api: "Tensor.*"
exclude: ["*.sum", "*.min"]
dtype: floats
valid_only: true
implemented_only: true
