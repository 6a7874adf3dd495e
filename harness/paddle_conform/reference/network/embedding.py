from typing import Any

import numpy as np

from paddle_conform.reference import (
    COMPLEX,
    FLOAT,
    HALF,
    MOVEMENT,
    Array,
    Effects,
    Module,
    NoDerivative,
    State,
    Tolerance,
    api,
    require,
)
from paddle_conform.reference.domains import index_into

_ROUNDED = Tolerance(4)  # max_norm scales the rows


@api(
    "paddle.nn.functional.embedding",
    MOVEMENT,
    FLOAT + COMPLEX + HALF,
    domain={"x": index_into(lambda a: a.weight.shape[0])},
    tolerance=_ROUNDED,
    keywords={"input": "x"},
)
def embedding(
    x: Array,
    weight: Array,
    padding_idx: int | None = None,
    max_norm: float | None = None,
    norm_type: float = 2.0,
    sparse: bool = False,
    scale_grad_by_freq: bool = False,
) -> Any:
    if scale_grad_by_freq:
        raise NoDerivative("the gradient is scaled by frequency")
    require(weight.ndim == 2, "the table must be a matrix")
    require(((x >= 0) & (x < len(weight))).all(), "an id lies outside the table")
    table = weight
    if max_norm:
        norms = np.linalg.norm(weight, norm_type, axis=1)
        too_long = np.isin(np.arange(len(weight)), x) & (norms > max_norm)
        table = weight * np.where(too_long, max_norm / norms, 1)[:, None]
    out = table[x]
    if padding_idx is not None:
        out = np.where((x == range(len(weight))[padding_idx])[..., None], 0, out)
    return Effects(out, [(weight, table)]) if max_norm else out


@api(
    "paddle.nn.Embedding",
    MOVEMENT,
    gpu_dtypes=HALF,
    domain={"x": index_into(lambda a: a.num_embeddings)},
    tolerance=_ROUNDED,
    inputs="x",
)
def embedding_layer(
    num_embeddings: int,
    embedding_dim: int,
    padding_idx: int | None = None,
    max_norm: float | None = None,
    norm_type: float = 2.0,
    *,
    scale_grad_by_freq: bool = False,
    sparse: bool = False,
    weight_attr: Any = None,
) -> Module:
    def forward(x: Array, *, state: dict[str, Array]) -> Any:
        return embedding(x, state["weight"], padding_idx, max_norm, norm_type, sparse, scale_grad_by_freq)

    # max_norm rewrites the table outside the graph, so the gradient is then not the result's derivative.
    return Module(forward, {"weight": State([num_embeddings, embedding_dim], trainable=not max_norm)})
