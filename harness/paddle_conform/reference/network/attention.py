from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import scipy

from paddle_conform.reference import BATCHED, HALF, Array, Draw, Maker, Module, api, require
from paddle_conform.reference.network.linear import linear_layer
from paddle_conform.reference.network.parts import Parts, composite, dropout_layer, dropped


def _mask(draw: Draw) -> Array:
    """Scores to add, or flags that leave every query at least one key."""
    if "float" in draw.dtype:
        return draw.uniform(-2, 2)
    ranks = draw.uniform(0, 1)
    return ranks >= np.median(ranks, axis=-1, keepdims=True)


ATTENTION_MASK = Maker(_mask)


def _attend(
    query: Array, key: Array, value: Array, mask: Array, drop: Callable[[Array], Array], scale: float | None = None
) -> tuple[Array, Array]:
    """Return the result and the weights. The operands are [..., position, head, feature]."""
    require(len(query) == len(key) == len(value) or query.ndim == 3, "the batches differ")
    query, key, value = (operand.swapaxes(-2, -3) for operand in (query, key, value))
    scores = query @ key.swapaxes(-1, -2) * (query.shape[-1] ** -0.5 if scale is None else scale)
    if mask is not None:
        mask = np.broadcast_to(mask, scores.shape)
        scores = scores + mask if mask.dtype.kind == "f" else np.where(mask, scores, -np.inf)
    weights = drop(scipy.special.softmax(scores, axis=-1))
    return (weights @ value).swapaxes(-2, -3), weights


@api(
    "paddle.nn.functional.scaled_dot_product_attention",
    BATCHED,
    gpu_dtypes=HALF,
    domain={"attn_mask": ATTENTION_MASK},
)
def scaled_dot_product_attention(
    query: Array,
    key: Array,
    value: Array,
    attn_mask: Array = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    training: bool = True,
    backend: str | None = None,
    scale: float | None = None,
    enable_gqa: bool = True,
) -> Array:
    group, rest = divmod(query.shape[-2], key.shape[-2])
    require(not rest and (enable_gqa or group == 1), "the keys' heads do not fit the queries'")
    mask = np.tri(query.shape[-3], key.shape[-3], dtype=bool) if is_causal else attn_mask
    drop = partial(dropped, rate=dropout_p, training=training)
    return _attend(query, key.repeat(group, axis=-2), value.repeat(group, axis=-2), mask, drop, scale)[0]


@api(
    "paddle.nn.MultiHeadAttention",
    BATCHED,
    gpu_dtypes=HALF,
    domain={"attn_mask": ATTENTION_MASK},
    inputs="query key value attn_mask",
)
def multi_head_attention(
    embed_dim: int,
    num_heads: int,
    dropout: float = 0.0,
    kdim: int | None = None,
    vdim: int | None = None,
    need_weights: bool = False,
    weight_attr: Any = None,
    bias_attr: Any = None,
) -> Module:
    def heads(x: Array) -> Array:
        return x.reshape(*x.shape[:2], num_heads, embed_dim // num_heads)

    def forward(parts: Parts, query: Array, key: Array = None, value: Array = None, attn_mask: Array = None) -> Any:
        key, value = (query if operand is None else operand for operand in (key, value))
        operands = heads(parts["q_proj"](query)), heads(parts["k_proj"](key)), heads(parts["v_proj"](value))
        attended, weights = _attend(*operands, attn_mask, parts["dropout"])
        out = parts["out_proj"](attended.reshape(query.shape))
        return (out, weights) if need_weights else out

    require(num_heads > 0 and embed_dim % num_heads == 0, "the heads must divide the features")
    widths = {"q_proj": embed_dim, "k_proj": kdim or embed_dim, "v_proj": vdim or embed_dim, "out_proj": embed_dim}
    projections = {name: linear_layer(width, embed_dim, bias_attr=bias_attr) for name, width in widths.items()}
    return composite(forward, projections | {"dropout": dropout_layer(dropout)})
