"""Recognise PaddleTest's files. docs/paddletest.md is the guide."""

import re
from functools import cache
from pathlib import Path

_IMPORTS_APIBASE = re.compile(rb"^(from|import) apibase\b", re.MULTILINE)
_IMPORTS_OURS = re.compile(rb"^(from|import) paddle_conform\b", re.MULTILINE)
_THEIR_KEY = re.compile(rb"""[\s{,]["']?api_name["']? *:""")
_OUR_KEY = re.compile(rb"^(\xef\xbb\xbf)?(api|cases):", re.MULTILINE)


def is_python_file(path: Path) -> bool:
    text = path.read_bytes()
    return bool(_IMPORTS_APIBASE.search(text)) or (_is_test_folder(path.parent) and not _IMPORTS_OURS.search(text))


def is_yaml_file(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(2**20)
    return bool(_THEIR_KEY.search(start)) and not _OUR_KEY.search(start)


@cache
def _is_test_folder(folder: Path) -> bool:
    """Most folders have a copy of the harness. Those without, such as optimizer, stand beside them."""
    may_stand_beside = folder.parent.name == "api" or (folder / "run.sh").is_file()
    copies = [*folder.glob("apibase.py"), *(folder.parent.glob("*/apibase.py") if may_stand_beside else ())]
    return any(b"class APIBase" in copy.read_bytes() for copy in copies)
