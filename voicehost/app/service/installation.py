"""Puts the service's two files in place, and takes them away."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from voicehost.app.service.unit import GROUPS, Service
from voicehost.app.systemctl import systemctl
from voicehost.errors import HostError
from voicehost.files import write_whole

ROOT = Path("/")
NAME = "voicehost.service"
UNIT = f"etc/systemd/system/{NAME}"
RULE = "etc/polkit-1/rules.d/50-voicehost.rules"
READABLE_BY_ALL = 0o644  # polkitd is not root
TIMEOUT_SECONDS = 60
_SEE_STATUS = "See `systemctl status voicehost`."


def install(service: Service) -> Iterator[str]:
    """Yields what it has done, step by step. Doing it again replaces what was there."""
    unit, name = service.unit, service.account.name
    with _changing_the_system():
        rehearse(service)
        write_whole(ROOT / UNIT, unit, mode=READABLE_BY_ALL)
        _systemctl(f"--root={ROOT}", "enable", NAME)
        yield f"Wrote {ROOT / UNIT}. The host starts at every boot, as {name}."
        if (ROOT / RULE).parent.is_dir():
            write_whole(ROOT / RULE, service.rule, mode=READABLE_BY_ALL)
            yield f"Wrote {ROOT / RULE}, which lets {name} shut the machine down."
        else:
            yield "The menu cannot shut down without polkit. Install polkitd, then do this again."
        if _systemd_is_running():
            _systemctl("daemon-reload")
            with suppress(HostError):
                _systemctl("reset-failed", NAME)  # it may have used up its restarts
            _systemctl("restart", NAME)
            yield "It is starting now. To read any faults, run `journalctl -u voicehost -f`."
        else:
            yield "systemd is not running, so the host has not been started."


def remove() -> Iterator[str]:
    with _changing_the_system():
        present = [file for file in (ROOT / UNIT, ROOT / RULE) if os.path.lexists(file)]
        if ROOT / UNIT in present:
            if _systemd_is_running():
                _systemctl("stop", NAME)
            _systemctl(f"--root={ROOT}", "disable", NAME)
        for file in present:
            file.unlink()
            yield f"Removed {file}."
        if present and _systemd_is_running():
            _systemctl("daemon-reload")
        yield "Saves, decks and settings are kept." if present else "The service is not installed."


def rehearse(service: Service) -> None:
    """Starts voicehost as systemd will, since a failure at that point could not be spoken."""
    account = service.account
    try:
        subprocess.run(
            [*service.program, "--version"],
            user=account.uid,
            group=account.gid,
            extra_groups=[*GROUPS, *os.getgrouplist(account.name, account.gid)],
            cwd="/",
            env={"HOME": str(account.home)},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=True,
            timeout=TIMEOUT_SECONDS,
        )
    except KeyError:
        raise HostError(
            f"The service needs the groups {' and '.join(GROUPS)}. "
            "Add the missing one with `sudo groupadd --system NAME`."
        ) from None
    except (OSError, subprocess.SubprocessError) as error:
        raise HostError(
            f"{account.name} cannot run {service.program[0]}. Log in as {account.name}, clone "
            "voicehost into that user's home and run scripts/play, then install from there."
        ) from error


@contextmanager
def _changing_the_system() -> Iterator[None]:
    folder = (ROOT / UNIT).parent
    if not (shutil.which("systemctl") and folder.is_dir()):
        raise HostError("This system has no systemd. Start `voicehost play --resume` another way.")
    if not os.access(folder, os.W_OK):
        again = shlex.join(["sudo", sys.executable, "-m", "voicehost", *sys.argv[1:]])
        raise HostError(f"Only root may change {folder}. Run: {again}")
    try:
        yield
    except OSError as error:
        raise HostError(
            f"Cannot change {error.filename or folder}: {error.strerror}. "
            "Check that the disk has room and is not read-only, then try again."
        ) from error


def _systemd_is_running() -> bool:
    return (ROOT / "run/systemd/system").is_dir()  # the test that sd_booted(3) describes


def _systemctl(*arguments: str) -> None:
    command = shlex.join(["systemctl", *arguments])
    try:
        systemctl(*arguments, seconds=TIMEOUT_SECONDS)
    except subprocess.CalledProcessError as error:
        reason = " ".join(error.stderr.split())
        raise HostError(f"`{command}` failed. {reason} {_SEE_STATUS}") from error
    except subprocess.TimeoutExpired as error:
        raise HostError(f"`{command}` did not answer. {_SEE_STATUS}") from error
