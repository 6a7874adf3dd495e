"""Version ranges."""

from functools import cache

from packaging.specifiers import SpecifierSet
from packaging.version import Version

_NEWEST = Version("9999")


@cache
def release(version: str) -> Version:
    """Return the release that a build counts as: 3.4.0rc1 as 3.4.0, a source build (0.0.0) as the newest."""
    base = Version(Version(version).base_version)
    return base if base.major else _NEWEST


@cache
def within(version: str, versions: str | None) -> bool:
    return versions is None or release(version) in SpecifierSet(versions)
