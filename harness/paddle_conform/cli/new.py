"""`paddle-conform new`: a case file and a reference to fill in."""

from argparse import Namespace
from pathlib import Path

from paddle_conform.execute import runtime
from paddle_conform.load import project
from paddle_conform.model import names
from paddle_conform.model.errors import UsageError, suggestion

_SETTINGS = '\n[tool.paddle-conform]\ncases = ["cases"]\nreferences = ["references"]\n'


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
    cases, python_cases, references = _folders()
    stem = scaffold.name.rstrip("_")
    if options.python:
        files = {python_cases / f"test_{stem}.py": scaffold.python_cases()}
    else:
        files = {cases / f"{stem}.yaml": scaffold.yaml_cases()}
    if registry.find(api) is None:
        files[references / f"{stem}.py"] = scaffold.reference()
    for file in filter(Path.exists, files):
        raise UsageError(f"{file} exists already; nothing was written")
    for file, text in files.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8")
        print(f"wrote {file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file}")
    print(f"Fill {'them' if len(files) > 1 else 'it'} in, then run: paddle-conform check {api}")
    return 0


def _folders() -> tuple[Path, Path, Path]:
    """Return where YAML cases, Python cases and references go, setting up the project if it has no settings."""
    here = project.project_at(Path.cwd())
    bundled_references = here.root / "harness" / "paddle_conform" / "reference"
    if here.root == project.SUITE:
        cases, python_cases = (folder / "contributed" for folder in project.BUNDLED)
        return cases, python_cases, bundled_references / "contributed"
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
