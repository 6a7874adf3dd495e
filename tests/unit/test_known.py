import pytest

from paddle_conform.judge.known import Listing, conclude
from paddle_conform.model.known import Deviation, Where
from paddle_conform.model.result import Finding


@pytest.mark.parametrize(
    ("listed", "unstable", "outcome"),
    [("crash", True, "known"), ("crash", False, "timeout"), ("values", True, "timeout")],
)
def test_only_an_unstable_crash_covers_a_hang(listed, unstable, outcome):
    where = Where("paddle.unique")
    deviation = Deviation(severity="crash", reason="r", check=listed, unstable=unstable, where=[where])
    assert conclude([Finding("timeout", "no answer")], [Listing("entry", deviation, where)])[0] == outcome
