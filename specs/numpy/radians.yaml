api: numpy.radians
gradient: true
alias: numpy.deg2rad
example: mnp.radians(Tensor([180], ms.float32))
