"""Lead pytest's collection to some paths.

pytest's own arguments cannot hold a `[`, and it lists a folder again for each file of it that they name.
"""

import os
from collections.abc import Iterable
from pathlib import Path

import pytest

from paddle_conform.load import project


class Walk:
    def __init__(self) -> None:
        self.targets: set[Path] = set()
        self._ways: set[Path] = set()

    def aim(self, paths: Iterable[Path]) -> list[str]:
        """Return the arguments with which pytest is to collect."""
        self.targets = set(paths)
        self._ways = {folder for path in self.targets for folder in path.parents}
        common = Path(os.path.commonpath(self.targets))
        return [next(str(path) for path in (common, *common.parents) if "[" not in str(path))]

    @pytest.hookimpl(tryfirst=True)
    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        if not self.targets:
            return None
        if collection_path in self.targets or collection_path in self._ways:
            return False
        if self.targets.isdisjoint(collection_path.parents) or not project.is_searched(collection_path):
            return True
        return None  # A conftest.py may have more to say.
