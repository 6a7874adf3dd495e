"""What one call cannot show: how calls relate to the seed, and gradients that depend on the noise."""

import numpy as np
import paddle
import pytest
from paddle.nn import functional

from paddle_conform import compare, randtool

SHAPE = [8, 6, 4, 3]


def filled(value, dtype="float32"):
    return paddle.to_tensor(np.full(SHAPE, value, dtype))


OF_ONE_TENSOR = """
    rand_like randn_like bernoulli bernoulli_ normal_ log_normal_ cauchy_ poisson standard_gamma
    Tensor.uniform_ Tensor.exponential_ Tensor.random_ nn.functional.dropout nn.functional.dropout2d
    nn.functional.alpha_dropout nn.functional.feature_alpha_dropout nn.functional.gumbel_softmax
"""
SAMPLERS = {
    "rand": lambda api: api(SHAPE),
    "randn": lambda api: api(SHAPE),
    "uniform": lambda api: api(SHAPE),
    "standard_normal": lambda api: api(SHAPE),
    "normal": lambda api: api(shape=SHAPE),
    "log_normal": lambda api: api(shape=SHAPE),
    "randint": lambda api: api(0, 9, SHAPE),
    "randint_like": lambda api: api(filled(0), 0, 9),
    "randperm": lambda api: api(50),
    "binomial": lambda api: api(filled(9, "int64"), filled(0.5)),
    "multinomial": lambda api: api(paddle.ones([50]), 20),
    "geometric_": lambda api: api(filled(0), 0.25),
    "nn.functional.rrelu": lambda api: api(filled(-1)),
    "nn.functional.class_center_sample": lambda api: api(paddle.to_tensor([3, 1]), 900, 50)[1],
    **dict.fromkeys(OF_ONE_TENSOR.split(), lambda api: api(filled(0.5))),
}


def each(*names):
    return pytest.mark.parametrize(
        "name", [pytest.param(name, marks=pytest.mark.api(f"paddle.{name}")) for name in names]
    )


def find(name):
    found = paddle
    for part in name.split("."):
        found = getattr(found, part)
    return found


@each(*SAMPLERS)
def test_the_seed_decides_the_sequence(name):
    def two_samples(seed):
        paddle.seed(seed)
        return [SAMPLERS[name](find(name)).numpy() for _ in range(2)]

    first, second = two_samples(11)
    assert not np.array_equal(first, second), "two calls give the same sample"
    assert np.array_equal([first, second], two_samples(11)), "the same seed gives other samples"
    assert not np.array_equal(first, two_samples(12)[0]), "another seed gives the same sample"


@pytest.mark.api("paddle.uniform")
def test_own_seed_repeats_on_every_call():
    first, again, other = (paddle.uniform(SHAPE, seed=seed).numpy() for seed in (7, 7, 8))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


@pytest.mark.api("paddle.set_rng_state")
def test_saved_state_repeats_the_sequence():
    state = paddle.get_rng_state()
    first = paddle.rand(SHAPE).numpy()
    paddle.set_rng_state(state)
    assert np.array_equal(paddle.rand(SHAPE).numpy(), first)


def differentiate(function):
    """Return x, the result, the upstream gradient and the gradient of x."""
    x, upstream = randtool("float", -2, 2, SHAPE), randtool("float", 0.5, 1.5, SHAPE)
    tensor = paddle.to_tensor(x, "float64", stop_gradient=False)
    paddle.seed(5)
    result = function(tensor)
    (gradient,) = paddle.grad(result, tensor, paddle.to_tensor(upstream, "float64"))
    return x, result.numpy(), upstream, gradient


@pytest.mark.parametrize(
    ("name", "options"),
    [
        pytest.param(name, options, marks=pytest.mark.api(f"paddle.nn.functional.{name}"))
        for name, options in [
            ("dropout", {"p": 0.375}),
            ("dropout", {"p": 0.375, "mode": "downscale_in_infer"}),
            ("dropout", {"p": 0.375, "axis": [0, 2]}),
            ("dropout2d", {"p": 0.375}),
            ("rrelu", {}),
        ]
    ],
)
def test_gradient_uses_the_factors_of_the_forward_pass(name, options):
    x, result, upstream, gradient = differentiate(lambda x: getattr(functional, name)(x, **options))
    compare(gradient, upstream * result / x, delta=0, rtol=1e-14)


@pytest.mark.api("paddle.nn.functional.alpha_dropout")
def test_alpha_dropout_passes_a_gradient_to_kept_units_only():
    x, result, upstream, gradient = differentiate(functional.alpha_dropout)
    values, counts = np.unique(result, return_counts=True)
    kept = result != values[counts.argmax()]
    slope = np.ptp(result[kept]) / np.ptp(x[kept])
    compare(gradient, upstream * kept * slope, delta=0, rtol=1e-14)


@pytest.mark.api("paddle.nn.functional.gumbel_softmax")
@pytest.mark.parametrize("temperature", [1.0, 2.5])
def test_gumbel_softmax_has_the_gradient_of_its_soft_sample(temperature):
    _, soft, upstream, gradient = differentiate(lambda x: functional.gumbel_softmax(x, temperature))
    wanted = soft * (upstream - (upstream * soft).sum(-1, keepdims=True)) / temperature
    ratio = np.linalg.norm(gradient.numpy()) / np.linalg.norm(wanted)
    assert ratio == pytest.approx(1), f"the gradient is {ratio:.6g} times the derivative"
    compare(gradient, wanted, delta=1e-14, rtol=0)


@pytest.mark.api("paddle.nn.functional.gumbel_softmax")
def test_hard_gumbel_softmax_is_differentiated_as_the_soft_one():
    _, _, _, gradient = differentiate(lambda x: functional.gumbel_softmax(x, hard=True))
    assert np.all(gradient.numpy() != 0), "the gradient is zero"
