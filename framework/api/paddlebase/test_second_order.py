"""Gradients of gradients, which have kernels of their own.

They are compared with central differences of the first gradient, which the case files check against the references.
"""

import numpy as np
import paddle
import paddle.nn.functional as F
import pytest

STEP = 1e-6
REPEATS = np.array([0, 0, 1])
PLACES = np.array([[0, 0], [1, 2]])
IMAGES = (2, 3, 4, 5)


def row(api, *shapes, call=None, name=None, dtype="float64"):
    """A call of `api` with tensors of these shapes. `call` gets the API and the tensors, to add other arguments."""
    module, _, short = api.rpartition(".")
    label = "-".join(filter(None, [short, name, dtype if dtype != "float64" else None]))

    def function(*tensors):
        target = getattr(F if module else paddle, short)
        return call(target, *tensors) if call else target(*tensors)

    return pytest.param(function, shapes, dtype, id=label, marks=pytest.mark.api(f"paddle.{api}"))


def functional(api, *shapes, **options):
    return row(f"nn.functional.{api}", *shapes, **options)


def batch_norm(api, x, weight, bias):
    mean, variance = paddle.zeros([3], x.dtype), paddle.ones([3], x.dtype)
    return api(x, mean, variance, weight, bias, training=True)


CALLS = [
    *(row(api, (2, 3)) for api in ["abs", "sin", "cos", "tanh", "exp", "square", "sum", "mean", "var"]),
    *(row(api, (2, 3), call=lambda api, x: api(x + 2)) for api in ["log", "sqrt", "rsqrt"]),
    *(functional(api, (2, 5)) for api in ["sigmoid", "silu", "relu"]),
    *(functional(api, (2, 5), call=lambda api, x: api(x, 0.25)) for api in ["elu", "celu", "leaky_relu", "softplus"]),
    *(
        row(api, *shapes, name=name)
        for api in ["add", "subtract", "multiply", "divide", "maximum", "minimum"]
        for name, shapes in {"same-shape": [(2, 3), (2, 3)], "broadcast": [(2, 1), (3,)]}.items()
    ),
    row("pow", (2, 3), call=lambda api, x: api(x, 3)),
    row("clip", (2, 5), call=lambda api, x: api(x, -0.5, 0.5)),
    row("scale", (2, 3), call=lambda api, x: api(x, 2.0, 3.0)),
    row("matmul", (2, 3), (3, 4), name="matrices"),
    row("matmul", (3,), (3,), name="vectors"),
    row("matmul", (5, 3, 2), (4, 3), call=lambda api, x, y: api(x, y, True, True), name="transposed-batch"),
    row("matmul", (3,), (5, 3, 4), name="vector-and-batch"),
    row("bmm", (5, 2, 3), (5, 3, 4)),
    row("concat", (2, 3), (2, 1), call=lambda api, x, y: api([x, y], 1)),
    row("stack", (2, 3), (2, 3), call=lambda api, x, y: api([x, y], 1)),
    row("tile", (2, 3), call=lambda api, x: api(x, [2, 2])),
    row("expand", (2, 1), call=lambda api, x: api(x, [4, 2, 3])),
    row("where", (2, 3), (2, 3), call=lambda api, x, y: api(x > 0, x, y)),
    row("gather", (2, 3), call=lambda api, x: api(x, paddle.to_tensor(REPEATS), 1)),
    row("index_select", (2, 3), call=lambda api, x: api(x, paddle.to_tensor(REPEATS), 1)),
    row("take_along_axis", (2, 3), call=lambda api, x: api(x, paddle.to_tensor(PLACES), 1)),
    functional("linear", (2, 3), (3, 4), (4,)),
    functional("conv2d", IMAGES, (2, 3, 2, 3), (2,), call=lambda api, *tensors: api(*tensors, stride=2, padding=1)),
    functional("avg_pool2d", IMAGES, call=lambda api, x: api(x, 2)),
    functional("batch_norm", IMAGES, (3,), (3,), call=batch_norm),
    functional("instance_norm", IMAGES, (3,), (3,), call=lambda api, x, w, b: api(x, weight=w, bias=b)),
    functional("pad", IMAGES, call=lambda api, x: api(x, [1, 2, 1, 0], "reflect"), name="reflected"),
    functional("pad", IMAGES, call=lambda api, x: api(x, [1, 2, 1, 0], value=2.0), name="constant-image"),
    functional("pad", (2, 3), call=lambda api, x: api(x, [1, 2, 1, 0], value=2.0), name="constant-matrix"),
    *(row(api, (3,), dtype="complex128") for api in ["log", "sin", "tanh", "square"]),
    *(row(api, (3,), (3,), dtype="complex128") for api in ["add", "multiply", "divide", "matmul"]),
]


def first_gradients(function, arrays):
    """Return all the tensors, and the gradients of the inputs. The last array is the upstream gradient."""
    *inputs, upstream = tensors = [paddle.to_tensor(np.asarray(array), stop_gradient=False) for array in arrays]
    return tensors, paddle.grad(function(*inputs), inputs, upstream, create_graph=True)


def along(gradient, direction):
    return 0.0 if gradient is None else np.vdot(gradient.numpy(), direction).real


@pytest.mark.parametrize(("function", "shapes", "dtype"), CALLS)
def test_second_gradient(function, shapes, dtype):
    random = np.random.default_rng(0)

    def draw(shape):
        parts = random.uniform(0.25, 1, (2, *shape)) * random.choice([-1, 1], (2, *shape))
        return np.asarray(parts[0] if dtype == "float64" else parts[0] + 1j * parts[1])

    arrays = [draw(shape) for shape in shapes]
    arrays.append(draw(function(*map(paddle.to_tensor, arrays)).shape))
    directions = [draw(array.shape) for array in arrays]

    def difference(of, by):
        def moved(step):
            shifted = [*arrays[:by], arrays[by] + step * directions[by], *arrays[by + 1 :]]
            return along(first_gradients(function, shifted)[1][of], directions[of])

        return (moved(STEP) - moved(-STEP)) / (2 * STEP)

    wrong = []
    for of in range(len(shapes)):
        tensors, first = first_gradients(function, arrays)
        second = paddle.grad(first[of], tensors, paddle.to_tensor(directions[of]), allow_unused=True)
        for by, gradient in enumerate(second):
            got, wanted = along(gradient, directions[by]), difference(of, by)
            if got != pytest.approx(wanted, rel=1e-6, abs=1e-6):
                wrong.append(
                    f"gradient {of} by {'upstream' if by == len(shapes) else by} is {got:.4g}, not {wanted:.4g}"
                )
    assert not wrong, "; ".join(wrong)
