"""Read a YAML case file: one document for each API."""

import builtins
import inspect
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Protocol

from msgspec import UNSET
from packaging.specifiers import InvalidSpecifier, SpecifierSet

from paddle_conform.load.arguments import read_arguments, read_value
from paddle_conform.load.document import Mapping, Mistakes, is_number, read_documents
from paddle_conform.load.schema import CaseKeys, FileKeys, RaisesKeys, read_keys
from paddle_conform.model import names
from paddle_conform.model.case import Arguments, Call, Case, Expect, Raises, TensorSpec
from paddle_conform.model.errors import suggestion
from paddle_conform.model.result import MODES
from paddle_conform.model.tree import leaves
from paddle_conform.reference import registry
from paddle_conform.reference.binding import CONTEXT
from paddle_conform.reference.record import names_class

_ERRORS = {name: kind for name, kind in vars(builtins).items() if inspect.isclass(kind) and issubclass(kind, Exception)}


class Installed(Protocol):
    """What the Paddle under test has, for APIs that have no reference."""

    def exists(self, name: str) -> bool: ...
    def public_names(self) -> Iterable[str]: ...
    def signature(self, name: str) -> inspect.Signature | None: ...


def read_cases(path: Path, installed: Installed) -> dict[str, list[Case]]:
    """Return the cases by API. Raises UsageError with every mistake in the file."""
    mistakes = Mistakes(path)
    documents = read_documents(path, mistakes)
    by_api: dict[str, list[Case]] = {}
    if not documents:
        mistakes.add(1, "the file has no cases")
    for document in documents:
        keys = read_keys(FileKeys, document, 1, mistakes, raw=("cases",))
        if keys is None:
            continue
        if keys.api in by_api:
            mistakes.add(document.line_of("api"), f"{keys.api} has a document in this file already")
        if not isinstance(keys.cases, Mapping) or not keys.cases:
            mistakes.add(document.line_of("cases"), "no cases: `cases` maps each case's name to its keys")
            continue
        reader = _Reader(keys.api, installed, mistakes)
        cases = [reader.case(str(name), data, keys.cases.line_of(name)) for name, data in keys.cases.items()]
        if not all(case.paddle for case in cases) or names.refusal(keys.api):
            reader.check_api(keys.api, document.line_of("api"))
        by_api[keys.api] = cases
    mistakes.raise_any()
    return by_api


def check_versions(versions: str | None, line: int, mistakes: Mistakes) -> None:
    try:
        SpecifierSet(versions or "")
    except InvalidSpecifier:
        mistakes.add(line, f"paddle: {versions!r} is not a version range such as '>=3.0,<3.3'")


def check_pattern(pattern: str | None, line: int, mistakes: Mistakes) -> None:
    try:
        re.compile(pattern or "")
    except re.error as error:
        mistakes.add(line, f"match is not a regular expression: {error}")


class _Reader:
    def __init__(self, api: str, installed: Installed, mistakes: Mistakes) -> None:
        self.api, self.installed, self.mistakes = api, installed, mistakes

    def check_api(self, name: str, line: int) -> None:
        # An API with a reference that this Paddle lacks is Paddle's failure, not the file's mistake.
        if registry.find(name):
            return
        cause = names.refusal(name) or (None if self.installed.exists(name) else f"unknown API {name}")
        if cause:
            self.mistakes.add(line, cause + suggestion(name, registry.names() | set(self.installed.public_names())))

    def case(self, name: str, data: Any, line: int) -> Case:
        mistakes = self.mistakes
        keys = read_keys(CaseKeys, data, line, mistakes, raw=("args", "init", "expect", "raises")) or CaseKeys()
        line_of = data.line_of if isinstance(data, Mapping) else lambda _: line
        if re.search(r"::|[\[\]\n]", name):
            mistakes.add(line, "a case's name may not hold `::`, square brackets or a line break")
        api = keys.through or self.api
        if keys.through:
            self.check_api(keys.through, line_of("through"))
        is_class = not names.refusal(api) and names_class(api)
        if keys.init is not None and not is_class:
            mistakes.add(line_of("init"), f"init is for a class, and {api} is not one")
        args = read_arguments(keys.args, line_of("args"), mistakes)
        init = read_arguments(keys.init, line_of("init"), mistakes) if is_class else None
        raises = (
            self._raises(keys.raises, line_of("raises")) if isinstance(data, Mapping) and "raises" in data else None
        )
        if raises and keys.expect is not UNSET:
            mistakes.add(line_of("expect"), "a case has expect or raises, not both")
        if keys.derive and (raises or keys.expect is not UNSET or keys.verbatim or not registry.find(api)):
            mistakes.add(line_of("derive"), "derive needs a reference to judge by, and no expect, raises or verbatim")
        if not raises:
            for path, text in (leaves(args, str) | leaves(init, str)).items():
                if is_number(text):
                    mistakes.add(line_of("args"), f"{path} is the text {text!r}; for a number, remove the quotes")
            given, key = (keys.init, "init") if is_class else (keys.args, "args")
            self._check_keywords(api, init if init is not None else args, given, line_of(key), keys.expect is UNSET)
        check_versions(keys.paddle, line_of("paddle"), mistakes)
        return Case(
            name,
            self.api,
            Call(api, args, init, training=keys.training),
            dtypes=tuple(dict.fromkeys(keys.dtypes)) if keys.dtypes else None,
            modes=_modes(keys.modes),
            devices=tuple(keys.devices) if keys.devices else None,
            paddle=keys.paddle,
            expect=None if keys.expect is UNSET else self._expect(keys.expect, line_of("expect")),
            raises=raises,
            derive=keys.derive,
            verbatim=keys.verbatim,
        )

    def _expect(self, data: Any, line: int) -> Expect:
        value = read_value(data, line, self.mistakes)
        if leaves(value, TensorSpec):
            self.mistakes.add(line, "expect takes plain numbers and lists, such as [0, 0.5]")
        return Expect(value)

    def _raises(self, data: Any, line: int) -> Raises:
        keys = read_keys(RaisesKeys, data, line, self.mistakes) or RaisesKeys()
        wanted = [keys.type] if isinstance(keys.type, str) else keys.type
        for name in set(wanted) - _ERRORS.keys():
            self.mistakes.add(line, f"unknown exception type {name}{suggestion(name, _ERRORS)}")
        check_pattern(keys.match, line, self.mistakes)
        return Raises(tuple(_ERRORS.get(name, Exception) for name in wanted) or (Exception,), keys.match)

    def _check_keywords(self, api: str, arguments: Arguments, data: Any, line: int, by_reference: bool) -> None:
        record = registry.find(api) if by_reference else None
        if not record and (names.refusal(api) or not self.installed.exists(api)):
            return
        signature = record.signature if record else self.installed.signature(api)
        if signature is None or any(p.kind is p.VAR_KEYWORD for p in signature.parameters.values()):
            return
        allowed = {*signature.parameters, "name"} - set(CONTEXT[:2])
        if record or (record := registry.find(api)):
            allowed |= {*record.keywords, *["out"] * record.out}
        for key in arguments:
            if isinstance(key, str) and key not in allowed:
                hint = suggestion(key, allowed) or f"; it takes {', '.join(sorted(allowed))}"
                self.mistakes.add(data.line_of(key), f"{api} has no argument {key}{hint}")
        if by_reference and record and not any(isinstance(key, int) for key in arguments):
            given = {record.keywords.get(str(key), key) for key in arguments}
            for name in record.positional:
                if signature.parameters[name].default is inspect.Parameter.empty and name not in given:
                    self.mistakes.add(line, f"{api} needs the argument {name}")


def _modes(listed: list[str] | None) -> tuple[str, ...]:
    return tuple(mode for mode in MODES if listed is None or mode in listed)
