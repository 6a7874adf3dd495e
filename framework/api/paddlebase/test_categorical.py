"""The methods of one categorical distribution must describe the same probabilities."""

import numpy as np
import paddle
import pytest
import scipy

from paddle_conform import compare

pytestmark = pytest.mark.api("paddle.distribution.Categorical")

LOGITS = np.array([2.0, 1.5, 1.0, -0.5])
CHANCES = scipy.special.softmax(LOGITS)
DRAWS = 4000


@pytest.fixture
def distribution():
    return paddle.distribution.Categorical(paddle.to_tensor(LOGITS))


def test_samples_follow_the_softmax_of_the_logits(distribution):
    counts = np.bincount(distribution.sample([DRAWS]).numpy(), minlength=len(LOGITS))
    assert scipy.stats.chisquare(counts, DRAWS * CHANCES).pvalue > 1e-6


def test_entropy_is_that_of_the_samples(distribution):
    compare(distribution.entropy().item(), scipy.stats.entropy(CHANCES))


def test_probabilities_are_those_of_the_samples(distribution):
    got = distribution.probs(paddle.to_tensor(np.arange(len(LOGITS)))).numpy()
    assert np.allclose(got, CHANCES), f"got {got.tolist()}"
