api: mint.gcd
since: 2.5
alias: ops.gcd
example: mint.gcd(Tensor([7, -3], ms.int32), Tensor([14, 9], ms.int32))
