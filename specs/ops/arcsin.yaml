api: ops.arcsin
like: ops.asin
signature: "(x: tensor)"
