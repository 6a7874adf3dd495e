"""What a run asks for, and what this machine has to offer."""

import zlib
from dataclasses import dataclass
from functools import cached_property

from paddle_conform.engine.known_files import KnownFiles
from paddle_conform.execute import runtime
from paddle_conform.load.known import read_deviations
from paddle_conform.model.errors import UsageError, suggestion
from paddle_conform.model.result import MODES, QUICK_MODES, Environment, Selection, holders_of
from paddle_conform.reference import registry

DEFAULT_TIMEOUT = 60.0


@dataclass
class Gate:
    selection: Selection
    known: KnownFiles
    timeout: float = DEFAULT_TIMEOUT
    worker: int = 0  # its number among the parallel workers

    @cached_property
    def environment(self) -> Environment:
        description, present = runtime.describe(), runtime.devices()
        for device in self.selection.devices:
            if device not in present and f"{device}:0" not in present:
                has = ", ".join(present)
                raise UsageError(f"device {device} is absent; Paddle sees {has}{suggestion(device, present)}")
        return Environment(devices=present, flags=runtime.flags(), **description)

    def is_quick(self, foreign: bool) -> bool:
        """A run of just the quick modes has no situations."""
        modes = set(self._modes(foreign))
        return "dygraph" in modes and modes <= set(QUICK_MODES)

    def _modes(self, foreign: bool) -> tuple[str, ...]:
        by_default = QUICK_MODES if foreign and not self._names_results else MODES
        return self.selection.modes or by_default

    @cached_property
    def _names_results(self) -> bool:
        return any(name.endswith("]") for name in self._ids)

    def wants_mode(self, mode: str, foreign: bool) -> bool:
        return mode in self._modes(foreign)

    def devices_for(self, test: str) -> list[str]:
        """A kind of device without a number means one of its cards, the same for a test on every run."""
        present = self.environment.devices
        chosen = []
        for device in self.selection.devices or present:
            cards = [name for name in present if device in (name, name.partition(":")[0])]
            chosen.append(cards[zlib.crc32(test.encode()) % len(cards)])
        chosen = list(dict.fromkeys(chosen))
        # Each worker starts on another card, so that they do not all queue for the first.
        turn = self.worker % len(chosen)
        return chosen[turn:] + chosen[:turn]

    def kernel_dtypes(self, api: str | None) -> dict[str, set[str]]:
        """For each kind of device but the CPU, the dtypes that the build registers the API's kernel for."""
        from paddle_conform.execute.kernels import dtypes_on

        kinds = {device.partition(":")[0] for device in self.environment.devices} - {"cpu"}
        return {kind: dtypes_on(kind, registry.base_of(api) or api or "") for kind in sorted(kinds)}

    def read_deviations_ahead(self) -> None:
        """For files whose APIs only their workers know, each of which would otherwise parse the deviations again."""
        if not self.selection.apis:
            for path in self.known.paths:
                read_deviations(path)
            self.known.files_of("paddle")  # This indexes them.

    def wants_api(self, *names: str | None) -> bool:
        return not self.selection.apis or any(name in self.selection.apis for name in names)

    def wants_family(self, api: str | None) -> bool:
        """Tell whether a case of `api` can give a selected result, under its own name or a form's."""
        return self.wants_api(api, registry.base_of(api)) or api in self.bases

    @cached_property
    def bases(self) -> set[str]:
        return {registry.base_of(name) or name for name in self.selection.apis}

    def wants_test(self, test: str) -> bool:
        return self.wants_result(test) or test in self._holders

    def wants_result(self, result_id: str) -> bool:
        return not self._ids or not self._ids.isdisjoint(holders_of(result_id))

    @cached_property
    def _ids(self) -> set[str]:
        return set(self.selection.ids)

    @cached_property
    def _holders(self) -> set[str]:
        return {holder for chosen in self._ids for holder in holders_of(chosen)}
