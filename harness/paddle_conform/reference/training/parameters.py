"""Parameters as one vector, and scaled by their spectral norm."""

import math
from collections.abc import Sequence

import numpy as np

from paddle_conform.reference import CONTRACTION, MOVEMENT, Array, Effects, Module, Parameter, State, api, require


def _values(parameters: Sequence[Parameter | Array]) -> list[Array]:
    return [entry.value if isinstance(entry, Parameter) else entry for entry in parameters]


@api("paddle.nn.utils.parameters_to_vector", MOVEMENT, gradient=False, modes=("dygraph",))
def parameters_to_vector(parameters: Sequence[Parameter]) -> Array:
    return np.concatenate([value.ravel() for value in _values(parameters)])


@api("paddle.nn.utils.vector_to_parameters", MOVEMENT, gradient=False, modes=("dygraph",))
def vector_to_parameters(vec: Array, parameters: Sequence[Parameter]) -> Effects:
    values = _values(parameters)
    require(vec.ndim == 1, "vec is a vector")
    parts = np.split(vec, np.cumsum([value.size for value in values]))
    return Effects(None, [(value, part.reshape(value.shape)) for value, part in zip(values, parts, strict=False)])


@api("paddle.nn.SpectralNorm", CONTRACTION, inputs="x")
def spectral_norm_layer(
    weight_shape: Sequence[int], dim: int = 0, power_iters: int = 1, eps: float = 1e-12, dtype: str = "float32"
) -> Module:
    rows = weight_shape[dim]

    def unit(vector: Array) -> Array:
        return vector / (np.linalg.norm(vector) + eps)

    def forward(x: Array, *, state: dict[str, Array]) -> Array:
        require(list(x.shape) == list(weight_shape), "x has the shape of the weight")
        matrix = np.moveaxis(x, dim, 0).reshape(rows, -1)
        u, v = state["weight_u"], state["weight_v"]
        for _ in range(power_iters):
            v = unit(matrix.T @ u)
            u = unit(matrix @ v)
        return x / (u @ matrix @ v)

    sizes = {"weight_u": rows, "weight_v": math.prod(weight_shape) // rows}
    return Module(forward, {name: State([size], (0.25, 1), trainable=False) for name, size in sizes.items()})
