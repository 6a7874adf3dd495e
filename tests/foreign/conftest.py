from collections import defaultdict

import pytest


@pytest.fixture(scope="session")
def by_test():
    """Group a run's results by the name of their test, case or line."""

    def group(ran):
        grouped = defaultdict(list)
        for result in ran.results:
            grouped[result["test"].rpartition("::")[2]].append(result)
        return dict(grouped)

    return group
