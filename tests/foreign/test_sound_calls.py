"""Calls that Paddle gets right, and that a judge or a drawn value could easily fail."""

import pytest

F = "paddle.nn.functional"
SOUND = {
    "a steep curve that flattens": 'paddle.stanh(Tensor([500],"float32"), 6.42, 3.58)',
    "two elements normalised": f'{F}.instance_norm(Tensor([20, 3, 2],"float32"), eps=1e-4)',
    "a gradient that cancels to zero": f'{F}.cosine_similarity(Tensor([99, 1],"float32"), Tensor([99, 4],"float32"))',
    "a long sum backwards": 'paddle.broadcast_to(Tensor([],"float32"), list[100,1000,])',
    "rounded positions": f'{F}.interpolate(Tensor([1, 3, 58, 54],"float32"), tuple(86,70,), mode="bilinear")',
    "rounded twice": 'paddle.cast(Tensor([100000],"float64"), "float16")',
    "views keep their dtypes": 'paddle.atleast_3d(Tensor([2],"float32"), Tensor([2],"float64"))',
    "mixed precision": f'{F}.poisson_nll_loss(Tensor([4, 3],"float16"), Tensor([4, 3],"float64"))',
    "a float32 probability": f'{F}.dropout2d(Tensor([9, 9, 2, 3],"float64"), p=Tensor([],"float32"))',
    "no deviation": 'paddle.normal(Tensor([2, 3],"float64"), 0.0)',
    "one observation": 'paddle.linalg.cov(Tensor([2, 1],"float32"))',
    "no categories": f'{F}.gumbel_softmax(Tensor([20, 0],"float64"))',
    "probabilities": f'{F}.cross_entropy(Tensor([9, 5],"float32"), Tensor([9, 1],"int64"), use_softmax=False)',
    "an axis that divides": 'paddle.split(Tensor([2, 3],"float32"), 3, Tensor([1],"int32"))',
    "ascending ids": 'paddle.geometric.segment_sum(Tensor([9, 9],"float32"), Tensor([9],"int32"))',
    "NumPy's name for a dtype": 'paddle.cast(Tensor([3],"bool"), "int")',
    "a median of halves": 'paddle.median(Tensor([3, 4],"float16"))',
    "no choices": 'paddle.combinations(Tensor([4],"int64"), 0)',
    "two dtypes": 'paddle.nextafter(Tensor([4],"float32"), Tensor([4],"float64"))',
    "a negative length": f'{F}.sequence_mask(Tensor([2, 3],"int64"), maxlen=-1)',
    "bounds too close to tell": f'{F}.rrelu(Tensor([200],"float32"), 0.3, 0.300000009)',
    "many near-ties": f'{F}.max_pool2d(Tensor([4, 10, 100, 100],"float32"), 2, 1)',
    "many inverses by iteration": 'paddle.linalg.pinv(Tensor([25, 25, 25, 5, 4],"float64"))',
    "tiny elements over their own size": f'{F}.cosine_similarity(Tensor([9, 9, 9, 9, 1],"float32"), '
    'Tensor([9, 9, 9, 1, 9],"float32"), axis=-1)',
    "a vector of one into an element": 'paddle.Tensor.__setitem__(Tensor([4],"int32"), 1, Tensor([1],"int32"))',
    "a wider value is written": 'paddle.Tensor.__setitem__(Tensor([3, 2],"float32"), 1, Tensor([2],"float64"))',
    "the sign of booleans": 'paddle.copysign(Tensor([2, 5],"bool"), Tensor([5],"bool"))',
    "an unknown size": "paddle.broadcast_shape(list[2,-1,], list[1,])",
    "smoothed classes": f'{F}.cross_entropy(Tensor([4, 3],"float32"), Tensor([4],"int64"), soft_label=True, '
    "label_smoothing=0.25)",
    "a gradient that is no derivative": f'{F}.embedding(Tensor([9],"int64"), Tensor([3, 2],"float32"), '
    "scale_grad_by_freq=True)",
    "a spacing in a tensor": 'paddle.trapezoid(Tensor([2, 3],"float32"), dx=Tensor([],"float32"))',
    "offsets": 'paddle.vision.ops.distribute_fpn_proposals(Tensor([9, 4],"float32"), 2, 5, 4, 224, '
    'rois_num=Tensor([2],"int32"))',
} | {
    f"bounds in order {n}": 'paddle.clip(Tensor([5],"float32"), Tensor([1],"float32"), Tensor([1],"float32"))'
    for n in range(4)
}
SKIPPED = {
    "is over the limit": 'paddle.diag(Tensor([5000],"float32"))',
    "takes no list": 'paddle.Tensor.__rmul__(Tensor([4],"float32"), [[0.5]])',
    "float8_e5m2 is not": 'paddle.cast(Tensor([4],"float32"), "float8_e5m2")',
    "not declared": 'paddle.sinh(Tensor([4],"bfloat16"))',
}
CALLS = SOUND | SKIPPED
SLIGHTLY_OFF = """
def off(function):
    def planted(x, *args, **kwargs):
        return function(x * 1.001 - (x * 0.001).detach(), *args, **kwargs)
    planted.__module__ = "paddle"
    return planted

paddle.stanh, paddle.broadcast_to = off(paddle.stanh), off(paddle.broadcast_to)
paddle.nn.functional.interpolate = off(paddle.nn.functional.interpolate)
paddle.nn.functional.layer_norm = off(paddle.nn.functional.layer_norm)
"""


@pytest.fixture(scope="module")
def results(shared_workspace, by_test):
    shared_workspace.write("calls.txt", "\n".join(CALLS.values()))
    found = by_test(shared_workspace.run("calls.txt"))
    return {name: found[f"line-{number}"] for number, name in enumerate(CALLS, 1)}


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_call_passes(results, name):
    assert {(result["outcome"], result["message"]) for result in results[name]} == {("passed", "")}


@pytest.mark.parametrize("reason", SKIPPED)
def test_a_call_that_cannot_be_judged_says_why(results, reason):
    assert {(result["outcome"], reason in result["message"]) for result in results[reason]} == {("skipped", True)}


def test_conditioning_does_not_hide_a_slightly_wrong_gradient(workspace):
    workspace.plant(SLIGHTLY_OFF)
    calls = [SOUND[name] for name in ("a steep curve that flattens", "a long sum backwards", "rounded positions")]
    workspace.write("calls.txt", "\n".join([*calls, f'{F}.layer_norm(Tensor([9, 3],"float32"), 3)']))
    ran = workspace.run("calls.txt", "--mode", "dygraph")
    assert ["gradient" in {found["check"] for found in r.get("findings", ())} for r in ran.results] == [True] * 4


def test_many_solutions_by_iteration_pass(workspace):
    x, y = (f'Tensor([25, 25, 25, 5, {columns}],"float64")' for columns in (4, 2))
    workspace.write("calls.txt", f'paddle.linalg.lstsq({x}, {y}, driver="gelss")')
    # A static program declares its outputs wrongly.
    assert list(workspace.run("calls.txt", "--mode", "dygraph").outcomes.values()) == ["passed"]


def test_room_for_iteration_and_for_tiny_elements_does_not_hide_a_fault(workspace):
    workspace.plant("""
    F, pinv, cosine = paddle.nn.functional, paddle.linalg.pinv, paddle.nn.functional.cosine_similarity
    paddle.linalg.pinv = lambda x: pinv(x) * (1 + 1e-12)
    F.cosine_similarity = lambda x, y, axis: cosine(x, y, axis) + 0.01 * (x - x.detach()).sum(axis)
    paddle.linalg.pinv.__module__ = F.cosine_similarity.__module__ = "paddle"
    """)
    calls = [SOUND["many inverses by iteration"], SOUND["tiny elements over their own size"]]
    workspace.write("calls.txt", "\n".join(calls))
    ran = workspace.run("calls.txt", "--mode", "dygraph")
    assert [result["findings"][0]["check"] for result in ran.results] == ["values", "gradient"]


def test_no_gradient_is_asked_of_what_feeds_an_infinite_output(workspace):
    case = "{dtypes: [float64], args: {x: {value: [[-.inf, 1, .inf], [1, 2, 3]]}, axis: 1}}"
    workspace.write("max.yaml", f"api: paddle.max\ncases:\n  infinite: {case}\n")
    assert {result["outcome"] for result in workspace.run("max.yaml", "--api", "paddle.max").results} == {"passed"}
