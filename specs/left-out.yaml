- why: It has no spec yet.
  names: ["*"]
