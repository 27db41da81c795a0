api: ops.ravel
overloads:
  main: {like: ops.reshape, signature: "(input: tensor)", with: {shape: "(-1,)"}}
