import numpy as np

from paddle_conform.reference import ELEMENTWISE, EXACT, HALF, Array, api


@api("paddle.nn.functional.relu", ELEMENTWISE, gpu_dtypes=HALF, also="nn.functional.relu_ nn.ReLU", tolerance=EXACT)
def relu(x: Array) -> Array:
    return np.maximum(x, 0)


@api("paddle.nn.functional.leaky_relu", ELEMENTWISE, gpu_dtypes=HALF, also="nn.functional.leaky_relu_ nn.LeakyReLU")
def leaky_relu(x: Array, negative_slope: float = 0.01) -> Array:
    return np.where(x < 0, negative_slope * x, x)
