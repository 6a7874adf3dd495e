from paddle_conform.reference import COMPLEX, ELEMENTWISE, HALF, REAL, Array, Form, api


@api(
    "paddle.add",
    ELEMENTWISE,
    REAL + COMPLEX,
    gpu_dtypes=HALF,
    also=["Tensor.add Tensor.add_", Form("Tensor.__add__", order="x y"), Form("Tensor.__radd__", order="y x")],
    keywords={"input": "x", "other": "y"},
    out=True,
)
def add(x: Array, y: Array, *, alpha: float = 1) -> Array:
    return x + (y if alpha == 1 else alpha * y)
