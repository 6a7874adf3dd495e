"""Grids hold (x, y) or (x, y, z) coordinates, the last axis's first, from -1 to 1 across the image."""

import itertools
import math
from typing import Any

import numpy as np

from paddle_conform.reference import BATCHED, Array, Draw, Maker, api, require
from paddle_conform.reference.network import windows
from paddle_conform.reference.network.layout import per_axis


def _out_shape(draw: Draw) -> Array:
    sizes = [draw.args.theta.shape[0], 1, 3, 5, 9]
    return np.resize(sizes[draw.position :], draw.shape)


@api("paddle.nn.functional.affine_grid", BATCHED, domain={"out_shape": Maker(_out_shape, "int32")})
def affine_grid(theta: Array, out_shape: Any, align_corners: bool = True) -> Array:
    require(theta.shape[1:] in ((2, 3), (3, 4)), "theta must be [N, 2, 3] or [N, 3, 4]")
    batch, _, *sizes = per_axis(out_shape, theta.shape[1] + 2)
    require(batch == len(theta), "the batches differ")
    # Where an aligned axis of one element lies is not documented. Here it is at -1.
    axes = [np.linspace(-1, 1, size) * (1 if align_corners else (size - 1) / size) for size in sizes]
    points = np.stack([*np.meshgrid(*axes, indexing="ij")[::-1], np.ones(sizes)], axis=-1)
    return np.einsum("...j,nij->n...i", points, theta)


def _pixel_coordinate(coordinate: Array, size: int, padding_mode: str, align_corners: bool) -> Array:
    low, length = (0, size - 1) if align_corners else (-0.5, size)
    share = (coordinate + 1) / 2
    if padding_mode == "reflection":
        share = 1 - abs(share % 2 - 1)
    pixel = low + share * length
    return pixel if padding_mode == "zeros" else pixel.clip(0, size - 1)


@api("paddle.nn.functional.grid_sample", BATCHED, keywords={"input": "x"})
def grid_sample(
    x: Array, grid: Array, mode: str = "bilinear", padding_mode: str = "zeros", align_corners: bool = True
) -> Array:
    require(mode in ("bilinear", "nearest") and padding_mode in ("zeros", "border", "reflection"), "unknown mode")
    require(x.ndim == grid.ndim == grid.shape[-1] + 2 in (4, 5) and len(x) == len(grid), "the grid does not fit")
    require(np.isfinite(grid).all(), "a coordinate must be finite")
    sizes, out_sizes, planes = x.shape[2:], grid.shape[1:-1], windows.flattened(x)
    points = grid.reshape(len(grid), 1, math.prod(out_sizes), len(sizes))[..., ::-1]
    pixels = [_pixel_coordinate(points[..., i], size, padding_mode, align_corners) for i, size in enumerate(sizes)]

    def read(coordinates: list[Array]) -> Array:
        return np.take_along_axis(planes, windows.flat_positions(coordinates, sizes).astype(int), axis=-1)

    if mode == "nearest":
        return read([np.round(pixel) for pixel in pixels]).reshape(*x.shape[:2], *out_sizes)
    out: Array = 0
    for offsets in itertools.product((0, 1), repeat=len(sizes)):
        corner = [np.floor(pixel) + offset for pixel, offset in zip(pixels, offsets, strict=True)]
        out = out + read(corner) * math.prod(1 - abs(c - pixel) for c, pixel in zip(corner, pixels, strict=True))
    return out.reshape(*x.shape[:2], *out_sizes)
