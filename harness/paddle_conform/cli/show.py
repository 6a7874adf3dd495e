"""`paddle-conform show`: all that the suite knows of one API. It needs no Paddle."""

import inspect
import re
import shlex
import textwrap
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from paddle_conform.expand import deployment
from paddle_conform.judge.known import is_named
from paddle_conform.load import project
from paddle_conform.load.document import Mapping, Mistakes, read_documents
from paddle_conform.load.known import read_deviations, read_expectations
from paddle_conform.model.errors import UsageError, suggestion
from paddle_conform.model.known import Deviation, Expectation, Severity
from paddle_conform.model.result import MODES
from paddle_conform.model.versions import release, within
from paddle_conform.reference import registry
from paddle_conform.reference.record import Record
from paddle_conform.report.text import printable


def main(options: Namespace) -> int:
    paths = project.suite_and_own_cases()
    for file in project.reference_files(paths):
        project.import_references(file)
    asked = options.api if options.api.startswith("paddle.") else f"paddle.{options.api}"
    family = registry.family_of(asked)
    record, cases, faults = registry.find(family[0]), list(_cases(paths, family)), list(_faults(paths, family))
    if not (record or cases or faults):
        if reason := project.left_out().get(asked):
            print(f"{asked} is not tested: {reason}")
            return 0
        raise UsageError(f"the suite knows nothing of {asked}{_hint(asked)}")
    lines = [asked if asked == family[0] else f"{asked} is a form of {family[0]}"]
    lines += _facts(record, family) if record else ["Reference: none, so dygraph and static mode judge each other"]
    lines += ["", "Cases:", *(cases or ["  none"]), "", f"Known faults: {len(faults) or 'none'}"]
    for name, deviation, releases in sorted(faults, key=_urgency):
        lines += ["", *_fault(name, deviation, releases, family, not options.brief)]
    print(printable("\n".join(lines)))
    return 0


def _hint(api: str) -> str:
    """People leave out the module, as in `show relu`."""
    namesakes = sorted((name for name in registry.names() if name.endswith(api.removeprefix("paddle"))), key=len)
    functions = [name for name in namesakes if not registry.base_of(name)] or namesakes
    return f"; did you mean {functions[0]}?" if functions else suggestion(api, registry.names())


def _facts(record: Record, family: list[str]) -> Iterator[str]:
    code = inspect.unwrap(getattr(record.reference, "func", record.reference))
    file, line = inspect.getsourcefile(code), inspect.getsourcelines(code)[1]
    yield f"Reference: {_shortened(Path(str(file)))}:{line} ({record.kind.name})"
    if record.tolerance.reason:
        yield _wrapped("Tolerance: ", f"{record.tolerance.epsilons:g} epsilons, since: {record.tolerance.reason}")
    on_gpu = f"; on a GPU also {', '.join(record.gpu_dtypes)}" if record.gpu_dtypes else ""
    yield _wrapped("Dtypes: ", ", ".join(record.dtypes) + on_gpu)
    obstacles = {mode: deployment.obstacle(record, mode) for mode in MODES}
    yield f"Modes: {', '.join(mode for mode in MODES if not obstacles[mode])}"
    yield from (_wrapped("    ", f"not {mode}: {reason}") for mode, reason in obstacles.items() if reason)
    yield _wrapped("Forms: ", ", ".join(family[1:]) or "none")


def _cases(paths: list[Path], family: list[str]) -> Iterator[str]:
    mention = re.compile(rf"""\b({"|".join(map(re.escape, family))})(?![\w.])""".encode())
    for file in project.files_under(paths):
        if project.is_known_file(file) or not mention.search(file.read_bytes()):
            continue
        if not project.is_yaml(file):
            yield f"  {_shortened(file)}"
            continue
        for document in read_documents(file, Mistakes(file)):
            if isinstance(document, Mapping) and document.get("api") in family and document.get("cases"):
                yield f"  {_shortened(file)}:{document.line_of('api')}"
                yield _wrapped("    ", ", ".join(map(str, document["cases"])))


def _faults(paths: list[Path], family: list[str]) -> Iterator[tuple[str, Deviation, dict[str, bool]]]:
    """Yield each deviation, and for each release on record whether that has it."""
    for file in project.known_files(paths):
        sources = filter(Path.is_file, (file, project.expectations_of(file)))
        text = b"".join(source.read_bytes() for source in sources)
        if not any(name.encode() in text for name in family) and not re.search(rb"api: .*\*", text):
            continue
        recorded = sorted(set().union(*read_expectations(file)[0].releases.values()), key=release)
        for name, deviation in read_deviations(file).items():
            ranges = [line.paddle for line in _lines(deviation, family)]
            ranges += [where.paddle for where in deviation.where if any(is_named(api, where.api) for api in family)]
            if ranges and deviation.severity != "absent":
                shown = {version: any(within(version, span) for span in ranges) for version in recorded}
                yield name, deviation, shown or {span or "every release": True for span in ranges}


def _lines(deviation: Deviation, family: list[str]) -> list[Expectation]:
    return [line for line in deviation.expected if line.api in family]


def _urgency(fault: tuple[str, Deviation, dict[str, bool]]) -> tuple[bool, int, str]:
    """Those of the newest release first, and the worst of them first."""
    name, deviation, releases = fault
    return not list(releases.values())[-1], get_args(Severity).index(deviation.severity), name


def _fault(
    name: str, deviation: Deviation, releases: dict[str, bool], family: list[str], scripts: bool
) -> Iterator[str]:
    lines = _lines(deviation, family)
    has, lacks = ([version for version, shows in releases.items() if shows is state] for state in (True, False))
    yield f"{name} ({deviation.severity}{', varies from run to run' * deviation.unstable})"
    yield _wrapped("  ", deviation.reason)
    yield f"  Releases: {', '.join(has)}" + (f"; not seen in {', '.join(lacks)}" if lacks else "")
    facets = (
        [m for line in lines for m in line.modes],
        [line.dtype for line in lines],
        [line.device for line in lines],
    )
    if seen_in := "; ".join(filter(None, (", ".join(sorted(set(filter(None, facet)))) for facet in facets))):
        yield _wrapped("  Seen in: ", seen_in)
    if inputs := sorted({line.input for line in lines if line.input}):
        yield _wrapped("  ", f"Inputs and situations: {', '.join(inputs)}")
    yield from [f"  Upstream: {deviation.link}"] if deviation.link else []
    for example in (line.example for line in lines if line.example):
        yield f"  On {example.paddle}: {example.text}"
        yield f"  Rerun: paddle-conform run {shlex.quote(example.id)} --paddle {example.paddle}"
        if scripts and example.script:
            yield "\n" + textwrap.indent(example.script.rstrip(), "      ")


def _wrapped(start: str, text: str) -> str:
    indent = start if start.isspace() else "    "
    return textwrap.fill(
        " ".join(text.split()), 116, initial_indent=start, subsequent_indent=indent, break_on_hyphens=False
    )


def _shortened(file: Path) -> Path:
    return file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file
