"""The text of a new API's case file and reference, from its real signature and kernels."""

import inspect
import keyword
import re
from typing import Any

from paddle_conform.execute import lookup
from paddle_conform.execute.kernels import public_cpu_dtypes
from paddle_conform.model import dtypes
from paddle_conform.reference.record import names_class

_GROUPS = {"FLOAT": dtypes.FLOAT, "INT": dtypes.INT, "COMPLEX": dtypes.COMPLEX}
_PLAIN = (bool, int, float, str, type(None))


class Scaffold:
    def __init__(self, api: str) -> None:
        self.api, self.is_class = api, names_class(api)
        last = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", api.rpartition(".")[2]).lower().strip("_")
        self.name = f"{last}_" if keyword.iskeyword(last) else last
        # A reference has no use for these two.
        signature = lookup.signature(api) or inspect.signature(lambda x: None)
        self.parameters = [
            p for p in signature.parameters.values() if p.name not in ("name", "out") and p.kind is not p.VAR_KEYWORD
        ]
        self.takes_out = "out" in signature.parameters
        annotations = getattr(lookup.resolve(api), "__annotations__", {})
        self.required = {  # whether each takes a tensor
            p.name: not self.is_class and "Tensor" in str(annotations.get(p.name, "Tensor"))
            for p in self.parameters
            if p.default is p.empty
        }
        self.optional = [p for p in self.parameters if p.default is not p.empty]

    def reference(self) -> str:
        supported = public_cpu_dtypes(self.api) or dtypes.FLOAT
        groups = [name for name, members in _GROUPS.items() if set(members) <= set(supported)]
        declared = " + ".join(groups) or repr(supported)
        forms = self._forms()
        facts = f', also="{forms}"' * bool(forms) + ", out=True" * self.takes_out
        imports = sorted(["ELEMENTWISE", *groups]) + ["Array", *["Module"] * self.is_class, "api"]
        unfilled = f'raise NotImplementedError("write the reference of {self.api}, from its documentation")'
        body = f"    {unfilled}"
        if self.is_class:
            body = f"    def forward(x: Array) -> Array:\n        {unfilled}\n\n    return Module(forward)"
        signature = ", ".join(map(self._annotated, self.parameters))
        return (
            "from typing import Any\n\n" * ("Any" in signature) + "import numpy as np\n\n"
            f"from paddle_conform.reference import {', '.join(imports)}\n\n\n"
            "# The kind may also be REDUCTION, MOVEMENT, CONTRACTION, BATCHED, CREATION or RANDOM.\n"
            f'@api("{self.api}", ELEMENTWISE, {declared}{facts})\n'
            f"def {self.name}({signature}) -> {'Module' if self.is_class else 'Array'}:\n{body}\n"
        )

    def yaml_cases(self) -> str:
        required = [f"{name}: {'{shape: [3, 4]}' if is_tensor else 3}" for name, is_tensor in self.required.items()]
        key, call = ("init", "    args: [{shape: [3, 4]}]\n") if self.is_class else ("args", "")

        def case(name: str, arguments: list[str], note: str = "", more: str = "") -> str:
            return f"  {name}:\n{more}    {key}: {{{', '.join(arguments)}}}{note}\n{call}"

        cases = [case("plain", required, more="    derive: true\n")]
        for option in self.optional:
            value = _another(option.default)
            cases.append(case(option.name, [*required, f"{option.name}: {value}"], "  # a value that matters"))
        invalid = case("invalid", required, "  # make this call invalid")
        return f"api: {self.api}\ncases:\n{''.join(cases)}{invalid}    raises: {{type: ValueError}}\n"

    def python_cases(self) -> str:
        tensor = 'randtool("float", -2, 2, [3, 4])'
        given = [f"{name}={tensor if is_tensor else 3}" for name, is_tensor in self.required.items()]
        given = [f"data={tensor}"] * self.is_class + given
        tests = [f"def test_plain():\n    subject.run({', '.join(given)})\n"]
        for option in self.optional:
            value = {"true": "True", "false": "False", "null": "None"}.get(word := _another(option.default), word)
            call = f"subject.run({', '.join([*given, f'{option.name}={value}'])})"
            tests.append(f"def test_{option.name}():\n    {call}  # a value that matters\n")
        invalid = f"subject.exception({', '.join(['ValueError', *given])})"
        tests.append(f"def test_invalid():\n    {invalid}  # make this call invalid\n")
        head = "import paddle\n\nfrom paddle_conform import APIBase, randtool\n\n"
        return "\n\n".join([f"{head}subject = APIBase({self.api}, derive=True)\n", *tests])

    def _forms(self) -> str:
        if self.is_class or self.api.startswith("paddle.Tensor."):
            return ""
        from paddle_conform.reference import registry

        own, last = self.api.removeprefix("paddle."), self.api.rpartition(".")[2]
        methods = (
            [f"Tensor.{last}", f"Tensor.{last}_"] if self.api in (f"paddle.{last}", f"paddle.linalg.{last}") else []
        )
        names = [f"{own}_", *methods]
        return " ".join(n for n in names if lookup.exists(f"paddle.{n}") and not registry.find(f"paddle.{n}"))

    def _annotated(self, parameter: inspect.Parameter) -> str:
        if parameter.default is parameter.empty:
            star = "*" * (parameter.kind is parameter.VAR_POSITIONAL)
            return f"{star}{parameter.name}: {'Array' if self.required[parameter.name] else 'Any'}"
        default = parameter.default if isinstance(parameter.default, _PLAIN) else None
        return f"{parameter.name}: {'Any' if default is None else type(default).__name__} = {_literal(default)}"


def _literal(value: Any) -> str:
    return f'"{value}"' if isinstance(value, str) else repr(value).replace("inf", "np.inf") if value else repr(value)


def _another(default: Any) -> str:
    """Suggest a value other than the default."""
    if isinstance(default, bool):
        return str(not default).lower()
    if isinstance(default, int):
        return str(default + 1)
    if isinstance(default, float):
        return "0.25" if default != 0.25 else "0.5"
    return f'"{default}"' if isinstance(default, str) else "null"
