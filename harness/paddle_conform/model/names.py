"""Which names a case file may call. A case file is data, so this is a list of what is allowed."""

import re

# The namespaces that the catalogue sets out to cover.
CATALOGUED = (
    "paddle",
    "paddle.nn",
    "paddle.nn.functional",
    "paddle.linalg",
    "paddle.fft",
    "paddle.signal",
    "paddle.optimizer",
    "paddle.optimizer.lr",
    "paddle.nn.utils",
)
NAMESPACES = (
    *CATALOGUED,
    "paddle.Tensor",
    "paddle.regularizer",
    "paddle.nn.initializer",
    "paddle.nn.quant",
    "paddle.vision.ops",
    "paddle.geometric",
    "paddle.audio.functional",
    "paddle.text",
    "paddle.metric",
    "paddle.incubate",
    "paddle.incubate.nn",
    "paddle.incubate.nn.functional",
)

# Public, but they read or write files or raw memory, and `load` unpickles.
_OUTSIDE_WORLD = {"load", "save", "async_save", "MmapStorage", "read_file", "from_dlpack", "Model"}
_OPERATORS = re.compile(
    r"__([ri]?(add|sub|mul|truediv|div|floordiv|mod|pow|matmul|and|or|xor|lshift|rshift)"
    r"|neg|pos|abs|invert|eq|ne|lt|le|gt|ge|getitem|setitem|len|bool|nonzero|int|float|complex|index)__"
)


def refusal(name: str) -> str | None:
    """Say why a case file may not call `name`; None if it may, provided that Paddle has it."""
    namespace, _, last = name.rpartition(".")
    if namespace not in NAMESPACES or not last.isidentifier():
        return f"{name} is not in one of Paddle's public namespaces"
    if last.startswith("_") and not (namespace == "paddle.Tensor" and _OPERATORS.fullmatch(last)):
        return f"{name} is private"
    if last in _OUTSIDE_WORLD:
        return f"{name} reaches files or raw memory, which a case file may not; test it from a Python case"
    return None
