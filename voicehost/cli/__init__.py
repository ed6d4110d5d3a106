"""The command line. Each command is a module here, imported only when it is run."""

import importlib
import logging
import os
import sys

import click

from voicehost.errors import HostError, UsageError

COMMANDS = ("play", "demo", "hear", "decks", "models", "doctor", "service")
INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
            args = ["play", *args]
        return super().parse_args(ctx, args)


@click.group("voicehost", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="voicehost")
def cli() -> None:
    """An offline, voice-driven host for Would You Rather and Fly High. With no command: play."""


def main() -> None:
    # Idle BLAS threads cost memory and CPU, and nothing here is big enough to share out.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if os.environ.get("VOICEHOST_DEBUG"):
        logging.basicConfig(format="%(name)s: %(message)s")
        logging.getLogger("voicehost").setLevel(logging.DEBUG)
    try:
        sys.exit(cli(prog_name="voicehost", standalone_mode=False))
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "voicehost"
        _fail(f"{error.format_message()} See `{command} --help`.", 2)
    except click.ClickException as error:
        _fail(error.format_message(), 1)
    except HostError as error:
        _fail(str(error), 2 if isinstance(error, UsageError) else 1)
    except (click.Abort, KeyboardInterrupt):
        sys.exit(INTERRUPTED)


def _fail(message: str, status: int) -> None:
    click.echo(f"voicehost: {message}", err=True)
    sys.exit(status)
