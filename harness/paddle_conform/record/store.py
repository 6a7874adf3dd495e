"""A run's folder."""

import fcntl
import json
import os
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, BinaryIO

import msgspec

from paddle_conform.model.errors import UsageError
from paddle_conform.model.result import FORMAT_VERSION, Environment, Result, Run, block_of, other_flags
from paddle_conform.record import migration

RESULTS, RUN, SIGNATURES, JUNIT = "results.jsonl", "run.json", "signatures.json", "junit.xml"

_encoder, _decoder = msgspec.json.Encoder(), msgspec.json.Decoder(Result)


def encode_results(results: Iterable[Result]) -> bytes:
    return b"".join(_encode(result) + b"\n" for result in results)


def _encode(value: Any) -> bytes:
    try:
        return _encoder.encode(value)
    except UnicodeEncodeError:  # A message or a file's name holds a lone surrogate, which JSON in UTF-8 cannot.
        return re.sub("[\ud800-\udfff]", "\ufffd", json.dumps(msgspec.to_builtins(value), ensure_ascii=False)).encode()


def decode_results(lines: bytes) -> list[Result]:
    # A last line without its end was cut off by a kill or a full disk.
    return _decoder.decode_lines(memoryview(lines)[: lines.rfind(b"\n") + 1])


@dataclass(frozen=True)
class StoredRun:
    folder: Path

    @cached_property
    def run(self) -> Run:
        file = self.folder / RUN
        if not file.is_file():
            raise UsageError(f"{self.folder} holds no run: it has no {RUN}")
        try:
            version = msgspec.json.decode(file.read_bytes(), type=dict).get("format")
            if version != FORMAT_VERSION:
                raise UsageError(f"{file} has format {version}; this paddle-conform reads {FORMAT_VERSION}")
            run = msgspec.json.decode(file.read_bytes(), type=Run)
            return migration.run_now(run) if run.suite == migration.RELEASE else run
        except msgspec.DecodeError as error:
            raise UsageError(f"{file} is damaged: {error}") from None

    @cached_property
    def results(self) -> list[Result]:
        file, run = self.folder / RESULTS, self.run
        try:
            results = decode_results(file.read_bytes()) if file.is_file() else []
        except msgspec.DecodeError as error:
            raise UsageError(f"{file} is damaged: {error}") from None
        if run.finished and len(results) != sum(run.counts.values()):
            raise UsageError(f"{file} has {len(results)} results, but its run made {sum(run.counts.values())}")
        return migration.results_now(results) if run.suite == migration.RELEASE else results

    @cached_property
    def signatures(self) -> dict[str, str]:
        file = self.folder / SIGNATURES
        try:
            return msgspec.json.decode(file.read_bytes(), type=dict[str, str]) if file.is_file() else {}
        except msgspec.DecodeError as error:
            raise UsageError(f"{file} is damaged: {error}") from None


def write_atomically(file: Path, content: bytes) -> None:
    partial = file.with_name(f".{file.name}.partial")
    partial.write_bytes(content)
    partial.replace(file)


class RunWriter:
    """Holds a run's folder. Nothing that is there is touched until the first result is at hand."""

    def __init__(self, folder: Path, run: Run, resume: bool = False, overwrite: bool = False) -> None:
        self.folder, self.run = folder, run
        self.done: list[str] = []
        self._kept = b""
        self._file: BinaryIO | None = None
        self._created = not folder.exists()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._lock = os.open(folder, os.O_RDONLY)
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise UsageError(f"another run is writing to {folder}") from None
        except OSError as error:
            raise UsageError(f"cannot write to {folder}: {error.strerror}") from None
        self._has_earlier = any((folder / name).exists() for name in (RUN, RESULTS))
        if resume and self._has_earlier:
            self._take_over(StoredRun(folder))
        elif self._has_earlier and not overwrite:
            raise UsageError(f"{folder} holds a run already; choose another --out, or pass --resume or --overwrite")
        elif not self._has_earlier:
            self._save()

    def _take_over(self, earlier: StoredRun) -> None:
        if earlier.run.selection != self.run.selection:
            raise UsageError(f"cannot resume {self.folder}: it was started with another selection")
        if earlier.run.cases != self.run.cases:
            raise UsageError(f"cannot resume {self.folder}: the cases or references have changed since")
        self.run = msgspec.structs.replace(earlier.run, finished=False, problem=None)
        # A job's results are written together, so only the last job's can be incomplete. It is run again.
        jobs = [job_of(result) for result in earlier.results]
        self.done = list(dict.fromkeys(jobs))[:-1]
        self._kept = encode_results(r for r, job in zip(earlier.results, jobs, strict=True) if job != jobs[-1])

    def begin(self, environment: Environment, signatures: dict[str, str]) -> None:
        """Each worker says what it runs on before it gives a result."""
        earlier = self.run.environment
        if self._file is not None:
            if earlier and (earlier.paddle, earlier.commit) != (environment.paddle, environment.commit):
                raise UsageError(f"the workers run different builds: Paddle {earlier.paddle} and {environment.paddle}")
            if earlier and earlier.flags != environment.flags:
                raise UsageError(f"the workers have different flags: {other_flags(earlier, environment)}")
            if earlier and earlier.devices != environment.devices and not self.run.selection.devices:
                raise UsageError("the workers have different devices; name those to test with --device")
            return
        if earlier and (earlier.files, earlier.devices) != (environment.files, environment.devices):
            raise UsageError(f"cannot resume {self.folder}: the Paddle build or its devices have changed since")
        if earlier and (changed := other_flags(earlier, environment)):
            raise UsageError(f"cannot resume {self.folder}: Paddle's flags have changed since: {changed}")
        # First, so that however this ends, no run.json of this run stands beside results of another.
        for name in (JUNIT,) if earlier else (RESULTS, SIGNATURES, JUNIT, RUN):
            (self.folder / name).unlink(missing_ok=True)
        self.run.environment = environment
        self._save()
        write_atomically(self.folder / SIGNATURES, _encoder.encode(signatures))
        write_atomically(self.folder / RESULTS, self._kept)
        self._file = (self.folder / RESULTS).open("ab", buffering=0)

    def append(self, lines: bytes) -> None:
        assert self._file is not None
        whole = self._file.tell()
        try:
            written = 0
            while written < len(lines):
                written += self._file.write(lines[written:])
        except OSError:
            self._file.truncate(whole)
            raise

    @property
    def begun(self) -> bool:
        return self._file is not None

    def end(self, finished: bool, problem: str | None, seconds: float) -> list[Result]:
        """Close the run and return all its results."""
        if self._file is None:
            return []
        os.fsync(self._file.fileno())
        self._file.close()
        results = decode_results((self.folder / RESULTS).read_bytes())
        self.run.finished, self.run.problem = finished, problem
        self.run.seconds = round(self.run.seconds + seconds, 2)
        self.run.counts = dict(Counter(result.outcome for result in results))
        self._save()
        return results

    def release(self) -> None:
        """Let go of the folder. A run that never got a result leaves nothing behind."""
        if self._file is None and not self._has_earlier:
            (self.folder / RUN).unlink(missing_ok=True)
            if self._created and not any(self.folder.iterdir()):
                self.folder.rmdir()
        os.close(self._lock)

    def _save(self) -> None:
        write_atomically(self.folder / RUN, msgspec.json.format(_encode(self.run)) + b"\n")


def job_of(result: Result) -> str:
    """Return the id of the item that made a result: a case, a whole Python file, or a block of recorded calls."""
    file, _, name = result.test.partition("::")
    if file.lower().endswith(".txt") and name.startswith("line-"):
        return f"{file}::{block_of(int(name.removeprefix('line-')))}"
    return file if file.endswith(".py") else result.test
