"""The layers and stacks of `nn.Transformer`."""

from __future__ import annotations

import copy
from collections.abc import Callable
from typing import Any

from sporecheck._provided.attention import dtype_option, linear
from sporecheck._provided.cell import Cell


class _Block(Cell):
    """Attentions and then two dense layers, each with a residual path and a norm."""

    _attentions: tuple[str, ...]

    def __init__(
        self,
        d_model: int,
        nhead: int,
        dim_feedforward: int = 2048,
        dropout: float = 0.1,
        activation: Any = "relu",
        layer_norm_eps: float = 1e-5,
        batch_first: bool = False,
        norm_first: bool = False,
        dtype: Any = None,
    ) -> None:
        super().__init__()
        ms, typed = self._ms, dtype_option(self._ms, dtype)
        is_early = ms._release.has_habit("early-transformers")
        if activation not in ("relu", "gelu") and (is_early or activation not in (ms.ops.relu, ms.ops.gelu)):
            raise ValueError(f"the activation is 'relu' or 'gelu', not {activation!r}")
        self._settings = d_model, nhead, dim_feedforward, dropout, activation, layer_norm_eps, batch_first, norm_first
        self.d_model, self.nhead, self.batch_first, self.norm_first = d_model, nhead, batch_first, norm_first
        self.dtype, self._dense = dtype or ms.float32, "linear" if is_early else "dense"
        for name in self._attentions:
            setattr(self, name, ms.nn.MultiheadAttention(d_model, nhead, dropout, batch_first=batch_first, **typed))
        setattr(self, f"{self._dense}1", linear(ms, d_model, dim_feedforward, dtype))
        self.dropout = ms.nn.Dropout(p=dropout)
        setattr(self, f"{self._dense}2", linear(ms, dim_feedforward, d_model, dtype))
        numbers = range(1, len(self._attentions) + 2)
        for number in numbers:
            setattr(self, f"norm{number}", ms.nn.LayerNorm((d_model,), epsilon=layer_norm_eps, **typed))
        for number in numbers:
            setattr(self, f"dropout{number}", ms.nn.Dropout(p=dropout))
        self.activation = getattr(ms.ops, activation) if isinstance(activation, str) else activation

    def _feed_forward(self, x: Any) -> Any:
        first, second = (getattr(self, f"{self._dense}{number}") for number in (1, 2))
        return second(self.dropout(self.activation(first(x))))

    def _run(self, x: Any, *attentions: Callable[[Any], Any]) -> Any:
        for number, step in enumerate((*attentions, self._feed_forward), 1):
            norm, dropout = getattr(self, f"norm{number}"), getattr(self, f"dropout{number}")
            x = x + dropout(step(norm(x))) if self.norm_first else norm(x + dropout(step(x)))
        return x


class TransformerEncoderLayer(_Block):
    """Self-attention, and then two dense layers."""

    _attentions = ("self_attn",)

    def construct(self, src: Any, src_mask: Any = None, src_key_padding_mask: Any = None) -> Any:
        return self._run(src, lambda x: self.self_attn(x, x, x, src_key_padding_mask, False, src_mask)[0])


class TransformerDecoderLayer(_Block):
    """Self-attention, attention to the encoder's output, and then two dense layers."""

    _attentions = ("self_attn", "multihead_attn")

    def construct(
        self,
        tgt: Any,
        memory: Any,
        tgt_mask: Any = None,
        memory_mask: Any = None,
        tgt_key_padding_mask: Any = None,
        memory_key_padding_mask: Any = None,
    ) -> Any:
        return self._run(
            tgt,
            lambda x: self.self_attn(x, x, x, tgt_key_padding_mask, False, tgt_mask)[0],
            lambda x: self.multihead_attn(x, memory, memory, memory_key_padding_mask, False, memory_mask)[0],
        )


class _Stack(Cell):
    def __init__(self, kind: Any, layer: Any, num_layers: int, norm: Any) -> None:
        super().__init__()
        has_habit = self._ms._release.has_habit
        if not has_habit("early-transformers"):
            layer = kind(*layer._settings, layer.dtype)
        is_shared = has_habit("transformer-layers-are-one")
        self.layers = self._ms.nn.CellList([layer if is_shared else copy.deepcopy(layer) for _ in range(num_layers)])
        self.num_layers, self.norm = num_layers, norm

    def _run(self, x: Any, *others: Any) -> Any:
        for layer in self.layers:
            x = layer(x, *others)
        return x if self.norm is None else self.norm(x)


class TransformerEncoder(_Stack):
    """Encoder layers like the one that is given, and then a norm."""

    def __init__(self, encoder_layer: Any, num_layers: int, norm: Any = None) -> None:
        super().__init__(self._ms.nn.TransformerEncoderLayer, encoder_layer, num_layers, norm)

    def construct(self, src: Any, src_mask: Any = None, src_key_padding_mask: Any = None) -> Any:
        return self._run(src, src_mask, src_key_padding_mask)


class TransformerDecoder(_Stack):
    """Decoder layers like the one that is given, and then a norm."""

    def __init__(self, decoder_layer: Any, num_layers: int, norm: Any = None) -> None:
        super().__init__(self._ms.nn.TransformerDecoderLayer, decoder_layer, num_layers, norm)

    def construct(
        self,
        tgt: Any,
        memory: Any,
        tgt_mask: Any = None,
        memory_mask: Any = None,
        tgt_key_padding_mask: Any = None,
        memory_key_padding_mask: Any = None,
    ) -> Any:
        return self._run(tgt, memory, tgt_mask, memory_mask, tgt_key_padding_mask, memory_key_padding_mask)


class Transformer(Cell):
    """An encoder and a decoder."""

    def __init__(
        self,
        d_model: int = 512,
        nhead: int = 8,
        num_encoder_layers: int = 6,
        num_decoder_layers: int = 6,
        dim_feedforward: int = 2048,
        dropout: float = 0.1,
        activation: Any = "relu",
        custom_encoder: Any = None,
        custom_decoder: Any = None,
        layer_norm_eps: float = 1e-5,
        batch_first: bool = False,
        norm_first: bool = False,
        dtype: Any = None,
    ) -> None:
        super().__init__()
        nn, typed = self._ms.nn, dtype_option(self._ms, dtype)
        settings = d_model, nhead, dim_feedforward, dropout, activation, layer_norm_eps, batch_first, norm_first

        def stack(kind: Any, layer: Any, count: int) -> Any:
            return kind(layer(*settings, **typed), count, nn.LayerNorm((d_model,), epsilon=layer_norm_eps, **typed))

        self.encoder = custom_encoder or stack(nn.TransformerEncoder, nn.TransformerEncoderLayer, num_encoder_layers)
        self.decoder = custom_decoder or stack(nn.TransformerDecoder, nn.TransformerDecoderLayer, num_decoder_layers)
        for weight in self.get_parameters():
            if weight.ndim > 1:
                weight.set_data(self._ms.common.initializer.initializer("xavier_uniform", weight.shape, weight.dtype))
        self.d_model, self.nhead, self.batch_first = d_model, nhead, batch_first

    def construct(
        self,
        src: Any,
        tgt: Any,
        src_mask: Any = None,
        tgt_mask: Any = None,
        memory_mask: Any = None,
        src_key_padding_mask: Any = None,
        tgt_key_padding_mask: Any = None,
        memory_key_padding_mask: Any = None,
    ) -> Any:
        if (src.shape[-1], tgt.shape[-1]) != (self.d_model, self.d_model):
            raise ValueError(f"the source and the target must have {self.d_model} features")
        memory = self.encoder(src, src_mask=src_mask, src_key_padding_mask=src_key_padding_mask)
        paddings = {"tgt_key_padding_mask": tgt_key_padding_mask, "memory_key_padding_mask": memory_key_padding_mask}
        return self.decoder(tgt, memory, tgt_mask=tgt_mask, memory_mask=memory_mask, **paddings)
