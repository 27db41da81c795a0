# Why a public name has no spec, for `sporecheck coverage --release R`. The first reason that fits a name is given.
- why: The Python module provides it, as it only keeps books or calls other APIs.
  names:
  - "Tensor.{__array__,__hash__,__iter__,__deepcopy__,__getstate__,assign_value,flush_from_cache,get_bytes,has_init}"
  - "Tensor.{convert_bytes_to_tensor,init,init_data,is_init,offload,offload_file_path,set_dtype,set_init_flag}"
  - "nn.{Cell,CellDict,CellList,SequentialCell,LossBase,RNN,GRU,LSTM,MultiheadAttention,Transformer*,*BnAct}"
  - "nn.{With[EL]*,ParameterUpdate,TimeDistributed,Metric,Accuracy,BleuScore,Confusion*,CosineSimilarity,Dice,F1}"
  - "nn.{Fbeta,Hausdorff*,Loss,MAE,MSE,MeanSurface*,Perplexity,Precision,ROC,Recall,RootMean*,Top*Accuracy}"
  - "ops.{Depend,HyperMap,Map,MultitypeFuncGraph,Partial,Primitive,Print,constexpr,is_tensor,partial}"
  - "ops.{ForiLoop,Scan,WhileLoop,prim_attr_register,print_,vmap}"
  - "numpy.apply_*"
  - "numpy.{NINF,PINF,inf,nan,pi,bool_,float*,int*,uint*}"
- why: Its own docstring example fails on the CPU build of 2.7.0 for want of a kernel, so no build can check a spec.
  names:
  - "Tensor.{bernoulli_,exponential_,index_add_,index_put_,normal_,random_,uniform,uniform_}"
  - "mint.{addmm,addmv,baddbmm,bernoulli,conv2d,diag,dot,einsum,linspace,mv,norm,normal,randint,randint_like,take}"
  - "mint.linalg.{norm,qr}"
  - "mint.nn.{AdaptiveAvgPool1d,AdaptiveAvgPool2d,AdaptiveAvgPool3d,AdaptiveMaxPool1d,AvgPool1d,AvgPool2d,AvgPool3d}"
  - "mint.nn.{BatchNorm1d,BatchNorm2d,BatchNorm3d,ConstantPad1d,ConstantPad2d,ConstantPad3d,Conv1d,Conv2d,Conv3d}"
  - "mint.nn.{ConvTranspose2d,Embedding,Flatten,LayerNorm,MaxPool2d,MaxUnpool2d,PixelShuffle,ReflectionPad1d}"
  - "mint.nn.{ReflectionPad2d,ReflectionPad3d,ReplicationPad1d,ReplicationPad2d,ReplicationPad3d,SoftMarginLoss}"
  - "mint.nn.{ZeroPad1d,ZeroPad2d,ZeroPad3d,mse_loss_ext,upsample_bilinear2d_op}"
  - "mint.nn.functional.{adaptive_avg_pool1d,adaptive_avg_pool2d,adaptive_avg_pool3d,adaptive_max_pool1d,avg_pool1d}"
  - "mint.nn.functional.{avg_pool2d,batch_norm,conv1d,conv2d,conv3d,conv_transpose2d,elu_ext,embedding,flatten,fold}"
  - "mint.nn.functional.{inplace_elu,inplace_silu,layer_norm,max_pool2d,norm_ext,normalize,pad,soft_margin_loss}"
  - "mint.nn.functional.unfold"
  - "nn.{AvgPool1dExt,AvgPool2dExt,AvgPool3dExt,Conv2dThor,DropoutExt,EmbeddingExt,L1LossExt,LayerNormExt}"
  - "nn.{LogSoftmaxExt,MatDet,MatInverse,MatrixSetDiag,MaxPool2dExt,MultiFieldEmbeddingLookup,MultilabelMarginLoss}"
  - "nn.{SoftMarginLoss,TripletMarginLoss,Unfold}"
  - "ops.{Assert,BatchToSpace,ComputeAccidentalHits,ConfusionMatrix,DynamicGRUV2,DynamicRNN,Einsum,EuclideanNorm}"
  - "ops.{Fills,FloatStatus,Gamma,HistogramFixedWidth,LARSUpdate,MultilabelMarginLoss,NPUAllocFloatStatus}"
  - "ops.{NPUClearFloatStatus,NPUGetFloatStatus,Ormqr,RNNTLoss,Randperm,SpaceToBatch,SparseApplyProximalAdagrad}"
  - "ops.{SparseGatherV2,SplitV,TripletMarginLoss,adaptive_avg_pool2d_ext,add_layer_norm,add_rms_norm,baddbmm_ext}"
  - "ops.{bernoulli_ext,clamp_,conv_transpose2d,csr_mm,diff_ext,einsum,einsum_ext,embedding,erfinv_}"
  - "ops.{flash_attention_score,fused_infer_attention_score,gamma,incre_flash_attention,layer_norm,matrix_exp}"
  - "ops.{moe_token_permute,moe_token_unpermute,mse_loss_ext,multilabel_margin_loss,normal_,ormqr,poisson}"
  - "ops.{prompt_flash_attention,random_,ring_attention_update,rms_norm,rotary_position_embedding,soft_margin_loss}"
  - "ops.{speed_fusion_attention,stop_gradient_,swiglu,take,triplet_margin_loss,type_as,uniform_,view_as}"
- why: It needs other processes or another device.
  names:
  - "ops.{All*,Barrier,BatchISendIRecv,Broadcast,Collective*,NeighborExchange*,NPU*,P2POp,Pull,Push,Receive,Reduce}"
  - "ops.{ReduceOp,ReduceScatter*,Reshard,Send,TCPStore,MoveTo,Paged*,ReshapeAndCache,all_*,barrier}"
  - "ops.{batch_isend_irecv,broadcast,broadcast_object_list,*process_group*,distribute,gather_into_tensor}"
  - "ops.{gather_object,get_*rank,get_backend,get_world_size,irecv,is_available,is_initialized,isend}"
  - "ops.{*_reduce_scatter,moe_*,move_to,new_group,nsa_*,recv*,reduce,reduce_scatter*,reshard,scatter_object_list}"
  - "ops.{scatter_tensor,send*,set_comm_ops_inplace}"
  - "nn.{AdaSum*,Distributed*,MicroBatch*,Pipeline*,SyncBatchNorm,Virtual*,OptTFTWrapper}"
  - "mint.nn.SyncBatchNorm"
- why: It trains or differentiates, and the reference runs forward only.
  names:
  - "Tensor.{backward,grad,grad_fn,hooks,is_leaf,re*_hook,requires_grad*,retain*_grad}"
  - "nn.{ASGD,Ada[FMdg]*,Adam*,FTRL,LARS,Lamb,LazyAdam,Momentum,Optimizer,ProximalAdagrad,RMSProp,Rprop,SGD,*LR}"
  - "nn.{LRScheduler,*Thor,*LossScale*,ForwardValueAndGrad,Grad*,Jvp,Vjp,TrainOneStep*,WithGradCell}"
  - "ops.{Adam*,Apply[ACFKMP]*,ApplyRMSProp,Fused*,SparseApply*,DumpGradient,GradOperation,HookBackward}"
  - "ops.{InsertGradientOf,J,derivative,get_grad,grad,jacfwd,jacrev,jet,jvp,linearize,value_and_grad,vjp}"
  - "ops.recompute_block"
- why: It takes a Python function, which a recorded call cannot hold.
  names:
  - "ops.{Custom*,Morph,PyExecute,PyFunc}"
- why: It is about storage, files or the compiler, and computes nothing from elements.
  names:
  - "Tensor.{*_flag,*dlpack,*persistent*,*storage,*_index_info,*const_arg,*param_info,data,data_ptr,data_sync}"
  - "Tensor.{delete_,delta_seed,device,index,index_of_parent_,init_finished,is_meta,is_pinned,is_shared}"
  - "Tensor.{parent_tensor_,pin_memory,set_cast_dtype,set_device_address,symbolic_shape,wait_pipeline}"
  - "nn.{Buffer,GetNextSingleOp,GraphCell}"
  - "ops.{*RegOp,*Summary,DataType,DtypeToEnum,GeSwitch,GetNext,Merge,PrimitiveWith*,Reusing,TensorDump,UpdateState}"
  - "ops.{add_flags,augassign_*,bool_*,*dict*,embed,env*,geswitch,*_register,*_registry,get_vm_impl_fn,hastype,is_}"
  - "ops.{is_not,is_*_unknown,is_tensor_bool_cond,isconstant,iter_converter,kernel,list_*,make_*,merge,ms_*}"
  - "ops.{ref_to_embed,scalar_*,string_*,switch*,tensordump,tuple_*,typeof,zip_operation}"
- why: It is a module, or a helper that a module happens to import.
  names:
  - "mint.{Tensor,*_func,*_ext,*_op,cdist_,constexpr,distributed,functional,jit_*,linalg,mindspore,nn,ops,optim}"
  - "mint.{special,squeeze_impl,tensor_operator_*}"
  - "mint.nn.{Cell,F,*_ext,*_op,*_prim,basic,functional,layer,nn,normalization,ops}"
  - "mint.nn.functional.{*_ext,*_func,*_op,constexpr,log_warning,logger,mint,ops,validator}"
  - "numpy.{*_module,*_ops,array_creations,dtypes,fft,numeric_types,utils*}"
  - "ops.{P,Tensor,*_ops,arg_*,auto_generate,bprop_mindir,communication,composite,cpp_*,deprecated,extend,function}"
  - "ops.{functional*,gen_*,operations,primitive,pyboost_*,signature,silent_check,tensor_method}"
- why: It has no spec yet.
  names: ["*"]
