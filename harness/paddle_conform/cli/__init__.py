"""The command line. Each command's work is imported only when it is called, which keeps `--help` quick."""

import gc
import importlib
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from paddle_conform.cli.options import build_parser
from paddle_conform.model.errors import UsageError


def main(argv: Sequence[str] | None = None) -> int:
    parser = build_parser()
    words = sys.argv[1:] if argv is None else argv
    options = parser.parse_args(words)
    if options.command is None:
        parser.print_help(sys.stderr)
        return 2
    # Imports and results make objects that all stay, and the default looks for garbage among them every 700.
    gc.set_threshold(100_000)
    try:
        return _carry_out(options, words)
    except UsageError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt as interruption:
        return getattr(interruption, "status", 130)
    except BrokenPipeError:  # The reader, such as `head`, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _carry_out(options: Namespace, words: Sequence[str]) -> int:
    if options.launched_by:
        from paddle_conform.processes import die_with

        die_with(options.launched_by)
    elif "paddle" in options:
        from paddle_conform.cli.elsewhere import hand_over

        if (status := hand_over(options, words)) is not None:
            return status
    return int(importlib.import_module(f"paddle_conform.cli.{options.command}").main(options))
