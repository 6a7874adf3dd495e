"""Every command's options. The command NAME is carried out by `main` in cli/NAME.py."""

import argparse

from paddle_conform.cli.options import running, upkeep

_EXAMPLES = """examples:
  paddle-conform run                       the bundled suite, on the installed Paddle or else a cached release
  paddle-conform run --api paddle.clip     one API, with its methods and in-place forms

exit status: 0 the gate passes; 1 it does not; 2 the call or a case file is wrong,
nothing was selected, or a device that was asked for is absent"""


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="paddle-conform",
        description="Test PaddlePaddle's public APIs against NumPy references.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    # The id of the command that chose this Python, and handed its work over.
    parser.add_argument("--launched-by", type=int, help=argparse.SUPPRESS)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for group in (running, upkeep):
        group.add_commands(commands)
    return parser
