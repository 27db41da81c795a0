# What replay must know about APIs that need have no spec. Each glob matches the last part of a name, in either case.

# A trace is data, so these are never called, whatever it says.
outside:
  # Files and standard output.
  - "{print,print_,*summary,*dump*,offload*,*of_slice_persistent*,flush_from_cache,*file*,save*,load*,graphcell}"
  # Code to compile, load or call back.
  - "{custom*,*kernel,ms_*,py{func,execute,boost*},primitive*,*regist*,*hook*,morph,*funcgraph,constexpr,jit*,*_attr}"
  # Other processes and devices.
  - "{all{gather,reduce,toall}*,all_{gather,reduce,to_all}*,*reduce{,_}scatter*,collective*,neighborexchange*}"
  - "{barrier,broadcast,*send*,*recv*,receive,reduce,push,pull,getnext*,*comm_*,distributed*,*pipeline*,share*,pin_memory}"
  - "{adasum*,syncbatchnorm,*gradreducer}"
  # Raw memory, and Python's own protocols.
  - "{*dlpack,*_ptr,*address,*storage,*bytes_to*,__deepcopy__,__getstate__,__setstate__,__array__,__iter__}"

# Judged by dtype and shape. Replay also finds others, by running a call twice.
random:
  - "{rand*,*bernoulli*,*multinomial*,*poisson,*cauchy,*laplace,exponential_,gamma,gumbel_softmax,rrelu,shuffle}"
  - "{normal,normal_,*lognormal*,log_normal,standard{,_}normal,*truncatednormal,*uniform*,choice_with_mask}"
  - "{*dropout*,fractional*,*sampledistorted*,buffersample,nondeterministic*,empty,empty_like,new_empty}"

# Their results depend on what a trace does not hold: the layout of a view, the device, or the state of differentiation.
stateful:
  - "{is_contiguous,stride,strides,storage_offset,_version,is_init,is_pinned,is_shared,__hash__}"
  - "{backward,retain_grad,requires_grad_,getitem_index_info,setitem_index_info}"
