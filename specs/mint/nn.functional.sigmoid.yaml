api: mint.nn.functional.sigmoid
since: 2.3
source: mint/nn/functional.py
like: ops.sigmoid
