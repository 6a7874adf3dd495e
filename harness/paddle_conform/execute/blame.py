"""Tell the errors of the API under test from those that come while its call is built, or its result read.

Only the first kind may satisfy a case that expects an error.
"""

from collections.abc import Iterator
from contextlib import contextmanager

_MARK = "raised_by_api"


@contextmanager
def under_test(is_api: bool = True) -> Iterator[None]:
    """Mark what is raised in here. The innermost mark holds."""
    try:
        yield
    except Exception as error:
        vars(error).setdefault(_MARK, is_api)
        raise


def came_from_api(error: Exception) -> bool:
    return bool(vars(error).get(_MARK))
