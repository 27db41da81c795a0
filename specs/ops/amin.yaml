api: ops.amin
accuracy: equal
overloads:
  by-axis: {like: ops.amax, with: {end: least}}
