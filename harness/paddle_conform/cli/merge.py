"""`paddle-conform merge`: one run, and one verdict, from its shards."""

from argparse import Namespace

from msgspec.structs import replace

from paddle_conform.cli import run as run_command
from paddle_conform.model.errors import UsageError
from paddle_conform.record.shards import merged
from paddle_conform.record.store import JUNIT, RunWriter, StoredRun, encode_results, write_atomically
from paddle_conform.report.junit import junit


def main(options: Namespace) -> int:
    shards = [StoredRun(folder) for folder in options.shards]
    if any(options.out.resolve() == shard.folder.resolve() for shard in shards):
        raise UsageError(f"{options.out} is one of the shards; choose another --out")
    run, results = merged(shards)
    if run.environment is None:
        raise UsageError("no shard has any results")
    if run.finished:
        run_command.require_results(run.selection, results, begun=True)
    writer = RunWriter(options.out, replace(run, finished=False, seconds=0.0), overwrite=options.overwrite)
    try:
        writer.begin(run.environment, next(filter(None, (shard.signatures for shard in shards)), {}))
        writer.append(encode_results(results))
        writer.end(run.finished, run.problem, run.seconds)
        write_atomically(options.out / JUNIT, junit(writer.run, results))
    finally:
        writer.release()
    return run_command.summarise(writer.run, results, options.out)
