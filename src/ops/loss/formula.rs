//! Lets a loss that upstream writes in Python read as its formula. Each step rounds, promotes and refuses as its
//! operator does.

use std::cell::RefCell;

use sporecheck_kernels::{DType, Tensor};

use super::reduction::Reduction;
use crate::Value;
use crate::ops::{Call, Result};

pub(super) struct Formula<'c, 'a>(RefCell<&'c mut Call<'a>>);

macro_rules! operators {
    ($($name:ident: $method:literal, $reflected:literal;)*) => {$(
        pub fn $name(&self, x: impl Into<Value>, y: impl Into<Value>) -> Result<Tensor> {
            let x = x.into();
            if x.tensor().is_some() { self.of_two($method, x, y) } else { self.of_two($reflected, y, x) }
        }
    )*};
}

impl<'c, 'a> Formula<'c, 'a> {
    pub fn new(call: &'c mut Call<'a>) -> Self {
        Formula(RefCell::new(call))
    }

    pub fn apply(&self, api: &str, args: &[Value]) -> Result<Tensor> {
        self.0.borrow_mut().apply_tensor(api, args)
    }

    pub fn of(&self, api: &str, x: impl Into<Value>) -> Result<Tensor> {
        self.apply(api, &[x.into()])
    }

    pub fn of_two(&self, api: &str, x: impl Into<Value>, y: impl Into<Value>) -> Result<Tensor> {
        self.apply(api, &[x.into(), y.into()])
    }

    operators! {
        add: "Tensor.__add__", "Tensor.__radd__";
        sub: "Tensor.__sub__", "Tensor.__rsub__";
        mul: "Tensor.__mul__", "Tensor.__rmul__";
        div: "Tensor.__truediv__", "Tensor.__rtruediv__";
    }

    pub fn cast(&self, x: impl Into<Value>, dtype: DType) -> Result<Tensor> {
        self.of_two("ops.cast", x, dtype)
    }

    /// `losses` as the call's `reduction` asks, in their own dtype.
    pub fn reduce(&self, losses: Tensor) -> Result<Tensor> {
        let reduction = Reduction::of(&self.0.borrow())?;
        match reduction {
            Reduction::None => Ok(losses),
            Reduction::Sum => self.of("ops.reduce_sum", losses),
            Reduction::Mean => self.of("ops.mean", losses),
        }
    }

    /// The same by way of float32, as most losses end.
    pub fn conclude(&self, losses: Tensor) -> Result {
        let dtype = losses.dtype();
        Ok(self.cast(self.reduce(self.cast(losses, DType::Float32)?)?, dtype)?.into())
    }
}
