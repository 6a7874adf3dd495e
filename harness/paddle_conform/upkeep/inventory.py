"""Which APIs the cases test, and with which parameters."""

import ast
import inspect
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from paddle_conform.engine.gate import Gate
from paddle_conform.engine.known_files import KnownFiles
from paddle_conform.execute import lookup, runtime
from paddle_conform.expand import deployment
from paddle_conform.load import project
from paddle_conform.load.casefile import read_cases
from paddle_conform.model.case import Call, Case, Part
from paddle_conform.model.result import MODES, QUICK_MODES, Selection
from paddle_conform.model.versions import within
from paddle_conform.reference import registry
from paddle_conform.reference.binding import parameter_of
from paddle_conform.reference.record import Record

# They never change a result.
_COSMETIC = {"self", "name", "verbose"}


@dataclass
class Usage:
    """How the cases call one API."""

    parameters: set[str] = field(default_factory=set)
    valid: bool = False  # some case is judged by the reference
    invalid: bool = False  # some case expects an error
    modes: set[str] = field(default_factory=set)  # in which some valid case runs

    def gaps(self, api: str) -> dict[str, str]:
        """Say for each mode in which no case runs why not."""
        record = registry.find(api)
        lacking = [mode for mode in MODES if mode not in self.modes]
        return {mode: (record and deployment.obstacle(record, mode)) or "no case of it runs there" for mode in lacking}


class Inventory:
    """The bundled cases, and those of the project in the current folder."""

    def __init__(self) -> None:
        self.paths = project.suite_and_own_cases()
        for file in project.reference_files(self.paths):
            project.import_references(file)
        self.files = [file for file in project.files_under(self.paths) if not project.is_known_file(file)]

    @cached_property
    def gate(self) -> Gate:
        return Gate(Selection(modes=QUICK_MODES, devices=("cpu",)), KnownFiles(project.known_files(self.paths)))

    def cases(self, api: str | None = None) -> list[Case]:
        """Return the YAML cases for the installed Paddle: all, or those that reach `api`."""
        names = {api, registry.base_of(api)} - {None}
        return [
            case
            for file in self.files
            if project.is_yaml(file) and (not api or any(str(n).encode() in file.read_bytes() for n in names))
            for cases in read_cases(file, lookup).values()
            for case in cases
            if (not api or case.api in names) and within(runtime.version(), case.paddle)
        ]

    def python_files(self, api: str | None = None) -> list[Path]:
        files = [file for file in self.files if file.name.startswith("test_") and file.suffix == ".py"]
        return [file for file in files if not api or re.search(rf"{re.escape(api)}\b", file.read_text("utf-8"))]

    def usage(self, api: str | None = None) -> dict[str, Usage]:
        found: dict[str, Usage] = defaultdict(Usage)
        for case in self.cases(api):
            if case.devices and "cpu" not in case.devices:
                continue
            for record, call in _calls(case):
                usage = found[record.name]
                usage.invalid |= case.raises is not None
                if case.raises is None:
                    usage.valid = True
                    usage.modes |= deployment.modes_reached(case, record, call)
                    usage.parameters |= _parameters_set(record, call, case.derive) if call.api == record.name else set()
        for file in self.python_files(api):
            _note_python_cases(file, found)
        return found


def unset_parameters(api: str, usage: Usage) -> list[str]:
    """Return the parameters of Paddle's signature, or else the reference's, that no case sets."""
    record = registry.find(api)
    signature = lookup.signature(api) if not api.startswith("paddle.Tensor.") else None
    signature = signature or (record.signature if record else inspect.Signature())
    named = [p.name for p in signature.parameters.values() if p.kind not in (p.VAR_KEYWORD, p.VAR_POSITIONAL)]
    hidden = {"input_dtype", *(("out",) if record and record.form_of else ())}
    return [name for name in named if name not in usage.parameters | _COSMETIC | hidden]


def _calls(case: Case) -> Iterator[tuple[Record, Call]]:
    record = registry.find(case.api)
    if record is None:
        return
    yield record, case.call
    for form in registry.forms_of(case.api) if case.api == case.call.api and not case.verbatim else ():
        if form.adapt and (call := form.adapt(case.call)):
            yield form, call


def _parameters_set(record: Record, call: Call, derived: bool) -> set[str]:
    keys = [*map(str, call.args), *map(Part.INIT.path, call.init or {})]
    added = {"out": record.out, "requires_grad": record.takes_requires_grad}
    names = {parameter_of(record, key) for key in keys} | {name for name in added if derived and added[name]}
    # Paddle's signature may name a positional parameter otherwise than the reference does.
    signature = lookup.signature(record.name) if lookup.exists(record.name) and not record.is_class else None
    theirs = list(signature.parameters) if signature else []
    return names | {theirs[key] for key in call.args if isinstance(key, int) and key < len(theirs)}


def _note_python_cases(file: Path, found: dict[str, Usage]) -> None:
    """Read, without running it, which APIs a file marks or hands to `APIBase`, and which keywords it passes."""
    nodes = list(ast.walk(ast.parse(file.read_bytes(), str(file))))
    harnesses = {"APIBase", *(node.name for node in nodes if isinstance(node, ast.ClassDef))}
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    methods = {call.func.attr for call in calls if isinstance(call.func, ast.Attribute)}
    keywords = {keyword.arg for call in calls for keyword in call.keywords if keyword.arg}
    keywords |= {str(k.value) for n in nodes if isinstance(n, ast.Dict) for k in n.keys if isinstance(k, ast.Constant)}
    for call in calls:
        if ast.unparse(call.func).endswith("mark.api") and call.args and isinstance(call.args[0], ast.Constant):
            found[str(call.args[0].value)].valid = True
            found[str(call.args[0].value)].modes.add("dygraph")
        if isinstance(call.func, ast.Name) and call.func.id in harnesses and call.args:
            api = ast.unparse(call.args[0]).strip("'")
            if registry.find(api):
                found[api].parameters |= keywords
                found[api].valid |= bool(methods & {"run", "base"})
                found[api].invalid |= "exception" in methods
