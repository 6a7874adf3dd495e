from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import scipy

from paddle_conform.reference import BATCHED, Array, Module, State, Unsupported, api, require
from paddle_conform.reference.network.attention import ATTENTION_MASK, multi_head_attention
from paddle_conform.reference.network.layout import specialised
from paddle_conform.reference.network.linear import linear_layer
from paddle_conform.reference.network.parts import Parts, composite, dropout_layer

_ACTIVATIONS = {"relu": lambda x: np.maximum(x, 0), "gelu": lambda x: x * scipy.special.ndtr(x)}
_FACTS: dict[str, Any] = {
    "kind": BATCHED,
    "domain": dict.fromkeys(("src_mask", "tgt_mask", "memory_mask"), ATTENTION_MASK),
}
_ENCODER_INPUTS, _DECODER_INPUTS = "src src_mask", "tgt memory tgt_mask memory_mask"


def _layer_norm(width: int, epsilon: float = 1e-5) -> Module:
    def forward(x: Array, *, state: Mapping[str, Array]) -> Array:
        require(x.shape[-1] == width, "the input is not as wide as the model")
        standard = (x - x.mean(axis=-1, keepdims=True)) / np.sqrt(x.var(axis=-1, keepdims=True) + epsilon)
        return standard * state["weight"] + state["bias"]

    return Module(forward, {"weight": State([width], (0.5, 1.5)), "bias": State([width])})


def block(
    decodes: bool,
    d_model: int,
    nhead: int,
    dim_feedforward: int,
    dropout: float = 0.1,
    activation: str = "relu",
    attn_dropout: float | None = None,
    act_dropout: float | None = None,
    normalize_before: bool = False,
    weight_attr: Any = None,
    bias_attr: Any = None,
    layer_norm_eps: float = 1e-5,
) -> Module:
    def residuals(parts: Parts, x: Array, *attentions: Callable[[Array], Array]) -> Array:
        def feed_forward(x: Array) -> Array:
            return parts["linear2"](parts["act_dropout"](_ACTIVATIONS[activation](parts["linear1"](x))))

        for number, branch in enumerate([*attentions, feed_forward], 1):
            norm, drop = parts[f"norm{number}"], parts["dropout"]
            x = x + drop(branch(norm(x))) if normalize_before else norm(x + drop(branch(x)))
        return x

    def encode(parts: Parts, src: Array, src_mask: Array = None) -> Array:
        return residuals(parts, src, lambda x: parts["self_attn"](x, x, x, src_mask))

    def decode(parts: Parts, tgt: Array, memory: Array, tgt_mask: Array = None, memory_mask: Array = None) -> Array:
        return residuals(
            parts,
            tgt,
            lambda x: parts["self_attn"](x, x, x, tgt_mask),
            lambda x: parts["cross_attn"](x, memory, memory, memory_mask),
        )

    if activation not in _ACTIVATIONS or isinstance(bias_attr, list | tuple):
        raise Unsupported("only relu and gelu, and one bias_attr for all parts, are modelled")
    attentions = ["self_attn", "cross_attn"] if decodes else ["self_attn"]
    attn_rate, act_rate = (dropout if rate is None else rate for rate in (attn_dropout, act_dropout))
    parts = {name: multi_head_attention(d_model, nhead, attn_rate, bias_attr=bias_attr) for name in attentions}
    parts |= {"dropout": dropout_layer(dropout), "act_dropout": dropout_layer(act_rate)}
    parts["linear1"] = linear_layer(d_model, dim_feedforward, bias_attr=bias_attr)
    parts["linear2"] = linear_layer(dim_feedforward, d_model, bias_attr=bias_attr)
    parts |= {f"norm{number + 1}": _layer_norm(d_model, layer_norm_eps) for number in range(len(attentions) + 1)}
    return composite(decode if decodes else encode, parts)


_OPTIONS = "dropout activation attn_dropout act_dropout normalize_before weight_attr bias_attr"
_BLOCK = f"d_model nhead dim_feedforward {_OPTIONS} layer_norm_eps"

api("paddle.nn.TransformerEncoderLayer", **_FACTS, inputs=_ENCODER_INPUTS)(specialised(block, _BLOCK, decodes=False))
api("paddle.nn.TransformerDecoderLayer", **_FACTS, inputs=_DECODER_INPUTS)(specialised(block, _BLOCK, decodes=True))


def _stacked(layer: Module, count: int, norm: Module | None) -> dict[str, Module]:
    return {f"layers.{number}": layer for number in range(count)} | ({"norm": norm} if norm else {})


def _in_turn(parts: Parts, x: Array, *context: Array) -> Array:
    for name, part in parts.items():
        x = part(x) if name == "norm" else part(x, *context)
    return x


@api("paddle.nn.TransformerEncoder", **_FACTS, inputs=_ENCODER_INPUTS)
def encoder(encoder_layer: Module, num_layers: int, norm: Module | None = None) -> Module:
    def forward(parts: Parts, src: Array, src_mask: Array = None) -> Array:
        return _in_turn(parts, src, src_mask)

    return composite(forward, _stacked(encoder_layer, num_layers, norm))


@api("paddle.nn.TransformerDecoder", **_FACTS, inputs=_DECODER_INPUTS)
def decoder(decoder_layer: Module, num_layers: int, norm: Module | None = None) -> Module:
    def forward(parts: Parts, tgt: Array, memory: Array, tgt_mask: Array = None, memory_mask: Array = None) -> Array:
        return _in_turn(parts, tgt, memory, tgt_mask, memory_mask)

    return composite(forward, _stacked(decoder_layer, num_layers, norm))


@api("paddle.nn.Transformer", **_FACTS, inputs="src tgt src_mask tgt_mask memory_mask")
def transformer(
    d_model: int = 512,
    nhead: int = 8,
    num_encoder_layers: int = 6,
    num_decoder_layers: int = 6,
    dim_feedforward: int = 2048,
    dropout: float = 0.1,
    activation: str = "relu",
    attn_dropout: float | None = None,
    act_dropout: float | None = None,
    normalize_before: bool = False,
    weight_attr: Any = None,
    bias_attr: Any = None,
) -> Module:
    def forward(
        parts: Parts, src: Array, tgt: Array, src_mask: Array = None, tgt_mask: Array = None, memory_mask: Array = None
    ) -> Array:
        return parts["decoder"](tgt, parts["encoder"](src, src_mask), tgt_mask, memory_mask)

    options = d_model, nhead, dim_feedforward, dropout, activation, attn_dropout, act_dropout, normalize_before
    halves = {
        "encoder": encoder(block(False, *options, bias_attr=bias_attr), num_encoder_layers, _layer_norm(d_model)),
        "decoder": decoder(block(True, *options, bias_attr=bias_attr), num_decoder_layers, _layer_norm(d_model)),
    }
    return composite(forward, halves)
