"""`nn.MultiheadAttention`, made of the release's own functions, as upstream's is."""

from __future__ import annotations

import math
from typing import Any

from sporecheck._provided.cell import Cell


def dtype_option(ms: Any, dtype: Any) -> dict[str, Any]:
    """The keyword for a layer's dtype, unless that is the default, since older releases have no other."""
    return {} if dtype in (None, ms.float32) else {"dtype": dtype}


def linear(ms: Any, width_in: int, width_out: int, dtype: Any, has_bias: bool = True) -> Any:
    """A dense layer whose parameters start within the reciprocal root of its fan-in."""
    init = ms.common.initializer.Uniform(1 / math.sqrt(width_in))
    return ms.nn.Dense(width_in, width_out, init, init, has_bias, **dtype_option(ms, dtype))


class MultiheadAttention(Cell):
    """Scaled dot-product attention in several heads, between projections of the queries, keys and values."""

    def __init__(
        self,
        embed_dim: int,
        num_heads: int,
        dropout: float = 0.0,
        has_bias: bool = True,
        add_bias_kv: bool = False,
        add_zero_attn: bool = False,
        kdim: int | None = None,
        vdim: int | None = None,
        batch_first: bool = False,
        dtype: Any = None,
    ) -> None:
        super().__init__()
        if embed_dim % num_heads:
            raise ValueError(f"{num_heads} heads do not divide {embed_dim} features")
        ms = self._ms
        self.embed_dim, self.num_heads, self.head_dim = embed_dim, num_heads, embed_dim // num_heads
        self.kdim, self.vdim, self.dtype = kdim or embed_dim, vdim or embed_dim, dtype or ms.float32
        self.dropout, self.add_zero_attn, self.batch_first = dropout, add_zero_attn, batch_first
        is_packed = self.kdim == self.vdim == embed_dim
        parameters = [
            ("q_proj_weight", not is_packed, "xavier_uniform", (embed_dim, embed_dim)),
            ("k_proj_weight", not is_packed, "xavier_uniform", (embed_dim, self.kdim)),
            ("v_proj_weight", not is_packed, "xavier_uniform", (embed_dim, self.vdim)),
            ("in_proj_weight", is_packed, "xavier_uniform", (3 * embed_dim, embed_dim)),
            ("in_proj_bias", has_bias, "zeros", (3 * embed_dim,)),
            ("bias_k", add_bias_kv, "xavier_normal", (1, 1, embed_dim)),
            ("bias_v", add_bias_kv, "xavier_normal", (1, 1, embed_dim)),
        ]
        initializer = ms.common.initializer.initializer
        for name, is_wanted, init, shape in parameters:
            setattr(self, name, ms.Parameter(initializer(init, shape, self.dtype)) if is_wanted else None)
        self.out_proj = linear(ms, embed_dim, embed_dim, dtype, has_bias)

    def _heads(self, x: Any, part: int) -> Any:
        """The queries, keys or values of shape (batch, length, features), as (batch, head, length, features)."""
        ops, rows = self._ms.ops, slice(part * self.embed_dim, (part + 1) * self.embed_dim)
        separate = (self.q_proj_weight, self.k_proj_weight, self.v_proj_weight)[part]
        x = ops.matmul(x, (self.in_proj_weight[rows] if separate is None else separate).swapaxes(0, 1))
        if self.in_proj_bias is not None:
            x = x + self.in_proj_bias[rows]
        if part and self.bias_k is not None:
            x = ops.cat([x, (self.bias_k, self.bias_v)[part - 1].tile((len(x), 1, 1))], 1)
        if part and self.add_zero_attn:
            x = ops.cat([x, ops.zeros((len(x), 1, self.embed_dim), x.dtype)], 1)
        return x.reshape(len(x), -1, self.num_heads, self.head_dim).swapaxes(1, 2)

    def _mask(self, attn_mask: Any, key_padding_mask: Any, shape: tuple[int, int, int], dtype: Any) -> Any:
        """What is added to the scores. `shape` is the batch and the lengths of the queries and the keys."""
        ms, (batch, queries, keys) = self._ms, shape
        mask = None
        if attn_mask is not None:
            if attn_mask.shape not in ((queries, keys), (batch * self.num_heads, queries, keys)):
                raise ValueError(f"attn_mask of shape {attn_mask.shape} does not fit {queries} queries and {keys} keys")
            mask = attn_mask.astype(ms.bool_) if attn_mask.dtype == ms.uint8 else attn_mask
            mask = mask.reshape(-1, self.num_heads if mask.ndim == 3 else 1, queries, keys)
        if any(it is not None and it.dtype not in (ms.bool_, *ms.dtype.float_type) for it in (mask, key_padding_mask)):
            raise ValueError("a mask holds bools or floats")
        if key_padding_mask is not None:
            if key_padding_mask.shape != (batch, keys):
                raise ValueError(f"key_padding_mask has shape {key_padding_mask.shape}, not {(batch, keys)}")
            padding = key_padding_mask.reshape(batch, 1, 1, keys)
            mask = padding if mask is None else mask.logical_or(padding) if mask.dtype == ms.bool_ else mask + padding
        if mask is not None and mask.dtype == ms.bool_:
            mask = ms.ops.zeros(mask.shape, dtype).masked_fill(mask, ms.Tensor(-math.inf, dtype))
        added_keys = (self.bias_k is not None) + self.add_zero_attn
        if mask is not None and added_keys:
            mask = ms.ops.cat([mask, ms.ops.zeros((*mask.shape[:3], added_keys), mask.dtype)], 3)
        return mask

    def construct(
        self,
        query: Any,
        key: Any,
        value: Any,
        key_padding_mask: Any = None,
        need_weights: bool = True,
        attn_mask: Any = None,
        average_attn_weights: bool = True,
    ) -> tuple[Any, ...]:
        """The output and, if they are needed, the weights of the attention."""
        ops, inputs, is_batched = self._ms.ops, (query, key, value), query.ndim == 3
        if {x.ndim for x in inputs} not in ({2}, {3}) or key.shape[:-1] != value.shape[:-1]:
            raise ValueError(f"the shapes {query.shape}, {key.shape} and {value.shape} do not fit each other")
        if not is_batched:
            query, key, value = (x.expand_dims(0) for x in inputs)
            key_padding_mask = None if key_padding_mask is None else key_padding_mask.expand_dims(0)
        elif not self.batch_first:
            query, key, value = (x.swapaxes(0, 1) for x in inputs)
        q, k, v = map(self._heads, (query, key, value), range(3))
        scale = self.head_dim**0.25
        scores = ops.matmul(q / scale, k.swapaxes(2, 3) / scale)
        mask = self._mask(attn_mask, key_padding_mask, (len(query), query.shape[1], key.shape[1]), q.dtype)
        weights = ops.softmax(scores if mask is None else scores + mask, -1)
        if self.training and self.dropout:
            weights = ops.dropout(weights, self.dropout)
        output = self.out_proj(ops.matmul(weights, v).swapaxes(1, 2).reshape(query.shape))
        if average_attn_weights:
            weights = weights.sum(axis=1) / self.num_heads
        if not is_batched:
            output, weights = output[0], weights[0]
        elif not self.batch_first:
            output = output.swapaxes(0, 1)
        return (output, weights) if need_weights else (output,)
