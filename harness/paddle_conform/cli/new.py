"""`paddle-conform new`: a case file and a reference to fill in."""

import re
from argparse import Namespace
from pathlib import Path

from paddle_conform.execute import runtime
from paddle_conform.load import project
from paddle_conform.model import names
from paddle_conform.model.errors import UsageError, suggestion

_SETTINGS = '\n[tool.paddle-conform]\ncases = ["cases"]\nreferences = ["references"]\n'
# Paddle's modules whose family has another name.
_FAMILIES = {
    "math": "elementwise",
    "logic": "elementwise",
    "Tensor": "manipulation",
    "stat": "reduction",
    "nn": "network",
    "norm": "normalisation",
    "fft": "spectral",
    "signal": "spectral",
}
_TRAINING = ("optimizer", "scheduler", "clipping")


def main(options: Namespace) -> int:
    runtime.start()
    from paddle_conform.execute import lookup
    from paddle_conform.reference import registry
    from paddle_conform.upkeep.scaffold import Scaffold

    api = options.api
    if cause := names.refusal(api) or (None if lookup.exists(api) else f"this Paddle has no {api}"):
        raise UsageError(cause + suggestion(api, lookup.public_names()))
    for file in project.reference_files([]):
        project.import_references(file)
    scaffold = Scaffold(api)
    cases, python_cases, references = _folders(api, options.family or _family_of(api))
    if cases.is_relative_to(project.SUITE) and not options.python and (home := _home_of(api)):
        print(f"The cases of {api} are in {home}. Add yours there, then run: paddle-conform check {api}")
        return 0
    stem = scaffold.name.rstrip("_")
    if options.python:
        files = {python_cases / f"test_{stem}.py": scaffold.python_cases()}
    else:
        files = {cases / f"{stem}.yaml": scaffold.yaml_cases()}
    if registry.find(api) is None:
        files[references / f"{stem}.py"] = scaffold.reference()
        if references.is_relative_to(project.SUITE) and not references.exists():
            files[references / "__init__.py"] = f'"""References for {api.rpartition(".")[0]}."""\n'
    for file in filter(Path.exists, files):
        raise UsageError(f"{file} exists already; nothing was written")
    for file, text in files.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8")
        print(f"wrote {file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file}")
    print(f"Fill {'them' if len(files) > 1 else 'it'} in, then run: paddle-conform check {api}")
    return 0


def _family_of(api: str) -> str:
    from paddle_conform.execute import lookup

    module = getattr(lookup.resolve(api), "__module__", None) or ""
    words = [*reversed(module.split(".")[:4]), *api.split(".")[:-1]] if api.count(".") < 2 or ".nn." in api else []
    subjects = [_FAMILIES.get(word, word) for word in [*words, *api.split(".")[1:-1]]]
    existing = [name for name in subjects if (project.BUNDLED[0] / name).is_dir()]
    return existing[0] if existing else api.split(".")[1].lower() if api.count(".") > 1 else "elementwise"


def _home_of(api: str) -> Path | None:
    from paddle_conform.reference import registry

    heading = re.compile(rf"^api: {re.escape(registry.base_of(api) or api)}$", re.MULTILINE)
    files = filter(project.is_yaml, project.files_under(project.BUNDLED[:1]))
    return next((file for file in files if heading.search(file.read_text("utf-8"))), None)


def _folders(api: str, family: str) -> tuple[Path, Path, Path]:
    """Return where YAML cases, Python cases and references go, setting up the project if it has no settings."""
    here = project.project_at(Path.cwd())
    bundled_references = here.root / "harness" / "paddle_conform" / "reference"
    if here.root == project.SUITE:
        if not family.isidentifier():
            raise UsageError(f"{family!r} cannot name a family: it is also the name of a Python package")
        theirs = api.split(".")[1] if api.count(".") > 1 and ".Tensor." not in api else "paddlebase"  # as in PaddleTest
        references = bundled_references / ("training" if family in _TRAINING else family)
        return project.BUNDLED[0] / family, project.BUNDLED[1] / theirs, references
    if bundled_references.is_dir():
        raise UsageError("this command is a copy that would not see the clone's new files; run `pip install -e .`")
    if here.cases and here.references:
        return here.cases[0], here.cases[0], here.references[0]
    settings = here.root / "pyproject.toml"
    if settings.is_file() and "paddle-conform]" in settings.read_text("utf-8"):
        raise UsageError(f"{settings}: [tool.paddle-conform] must name a folder for both cases and references")
    if any((here.root / "references").glob("**/*.py")):
        raise UsageError(f"references/ holds other code; name a folder of its own in {settings}:{_SETTINGS}")
    for name in ("cases", "references"):
        (here.root / name).mkdir(exist_ok=True)
    with settings.open("a", encoding="utf-8") as file:
        file.write(_SETTINGS)
    print(f"added [tool.paddle-conform] to {settings}")
    return here.root / "cases", here.root / "cases", here.root / "references"
