"""Every record, by public name."""

import importlib
import pkgutil
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from paddle_conform.model.dtypes import FLOAT
from paddle_conform.reference import forms
from paddle_conform.reference.record import Kind, Record, Tolerance

Reference = TypeVar("Reference", bound=Callable[..., Any])

_records: dict[str, Record] = {}
_forms: dict[str, tuple[Record, forms.Form]] = {}
_forms_by_base: dict[str, list[str]] = {}


def api(
    name: str,
    kind: Kind,
    dtypes: tuple[str, ...] = FLOAT,
    *,
    also: str | Sequence[str | forms.Form] = (),
    tolerance: Tolerance | None = None,
    no_grad: str = "",
    inputs: str = "",
    **facts: Any,
) -> Callable[[Reference], Reference]:
    """Declare the decorated function as the reference of `name`. `facts` are the other fields of Record."""

    def register(reference: Reference) -> Reference:
        record = Record(
            name,
            reference,
            kind,
            dtypes,
            tolerance or kind.tolerance,
            no_grad=tuple(no_grad.split()),
            inputs=tuple(inputs.split()),
            **facts,
        )
        _claim(name)
        _records[name] = record
        for entry in [also] if isinstance(also, str) else also:
            for form in map(forms.Form, entry.split()) if isinstance(entry, str) else [entry]:
                _claim(f"paddle.{form.name}")
                _forms[f"paddle.{form.name}"] = (record, form)
                _forms_by_base.setdefault(name, []).append(f"paddle.{form.name}")
        return reference

    return register


def _claim(name: str) -> None:
    if name in _records or name in _forms:
        raise ValueError(f"{name} has a reference already")


@cache
def _import_families() -> None:
    for family in pkgutil.iter_modules([str(Path(__file__).parent)]):
        if family.ispkg:
            package = importlib.import_module(f"{__package__}.{family.name}")
            for module in pkgutil.iter_modules(package.__path__):
                importlib.import_module(f"{package.__name__}.{module.name}")


def find(name: str | None) -> Record | None:
    _import_families()
    if name in _forms and name not in _records:
        _records[name] = forms.derive(*_forms[name])
    return _records.get(name or "")


def forms_of(name: str | None) -> list[Record]:
    _import_families()
    return [record for form in _forms_by_base.get(name or "", ()) if (record := find(form))]


def family_of(name: str) -> list[str]:
    """Return the API that `name` is a form of, or else `name` itself, and then that API's forms."""
    base = base_of(name) or name
    return [base, *_forms_by_base.get(base, ())]


def base_of(name: str | None) -> str | None:
    _import_families()
    return _forms[name][0].name if name in _forms else None


def names() -> set[str]:
    _import_families()
    return _records.keys() | _forms.keys()
