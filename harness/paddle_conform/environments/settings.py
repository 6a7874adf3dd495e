"""uv does not read pip's settings, so they are handed to it. Its own settings win."""

import configparser
import os
import sys
import tomllib
from pathlib import Path

from paddle_conform.model.errors import UsageError

# Through the environment rather than the command line, where other users could read an index's password.
_GENERAL = {
    "cert": "SSL_CERT_FILE",
    "client-cert": "SSL_CLIENT_CERT",
    "proxy": "ALL_PROXY",
    "trusted-host": "UV_INSECURE_HOST",
}
_INDEXES = {"index-url": "UV_INDEX_URL", "extra-index-url": "UV_EXTRA_INDEX_URL"}
_UV_INDEX_VARIABLES = ("UV_DEFAULT_INDEX", "UV_INDEX", *_INDEXES.values())
_UV_INDEX_KEYS = {"index", "no-index", *_INDEXES}


def for_uv() -> tuple[dict[str, str], list[str]]:
    """Return the environment and the options with which uv installs from where the user's pip would."""
    pip = _pip_settings()
    own_index = _uv_has_index()
    names = _GENERAL if own_index else _GENERAL | _INDEXES
    variables = {name: " ".join(pip[key].split()) for key, name in names.items() if pip.get(key)}
    if "UV_EXTRA_INDEX_URL" in variables:
        variables["UV_INDEX_STRATEGY"] = "unsafe-best-match"  # as pip chooses among indexes
    # pip passes over a folder that is not there, and uv would stop.
    if links := [link for link in pip.get("find-links", "").split() if "://" in link or os.path.exists(link)]:
        variables["UV_FIND_LINKS"] = ",".join(links)
    variables["UV_SYSTEM_CERTS"] = "1"  # A company's proxy or index is trusted there, and not in uv's own list.
    offline = not own_index and pip.get("no-index", "").lower() in ("1", "true", "yes", "on")
    return variables | dict(os.environ), ["--no-index"] if offline else []


def constraints() -> list[bytes]:
    """Return what the user's files of constraints say, which uv obeys."""
    return [file.read_bytes() for file in map(Path, os.environ.get("UV_CONSTRAINT", "").split()) if file.is_file()]


def _config_folders() -> tuple[list[Path], Path]:
    system = [Path(folder) for folder in (os.environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(os.pathsep)]
    return system, Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")


def _pip_files() -> list[Path]:
    """Return pip's files, the weakest first."""
    named = os.environ.get("PIP_CONFIG_FILE")
    if named == os.devnull:
        return []
    system, user = _config_folders()
    shared = [*(folder / "pip/pip.conf" for folder in system), Path("/etc/pip.conf")]
    personal = [] if named and os.path.exists(named) else [Path.home() / ".pip/pip.conf", user / "pip/pip.conf"]
    return [*shared, *personal, Path(sys.prefix, "pip.conf"), *([Path(named)] if named else [])]


def _pip_settings() -> dict[str, str]:
    parser = configparser.RawConfigParser()
    try:
        parser.read(_pip_files())
    except configparser.Error as error:
        raise UsageError(f"pip's settings are damaged: {error}") from None
    pairs = [pair for section in ("global", "install") if section in parser for pair in parser.items(section)]
    pairs += [(name.removeprefix("PIP_"), value) for name, value in os.environ.items() if name.startswith("PIP_")]
    return {name.lower().replace("_", "-"): value for name, value in pairs}


def _uv_has_index() -> bool:
    system, user = _config_folders()
    files = [folder / "uv/uv.toml" for folder in (*system, Path("/etc"), user)]
    files += [folder / name for folder in (Path.cwd(), *Path.cwd().parents) for name in ("uv.toml", "pyproject.toml")]
    if named := os.environ.get("UV_CONFIG_FILE"):
        files = [Path(named)]
    return any(map(os.environ.get, _UV_INDEX_VARIABLES)) or any(map(_names_index, files))


def _names_index(file: Path) -> bool:
    try:
        table = tomllib.loads(file.read_text())
    except (OSError, ValueError):
        return False
    table = table.get("tool", {}).get("uv", {}) if file.name == "pyproject.toml" else table
    return bool(_UV_INDEX_KEYS & {*table, *table.get("pip", {})})
