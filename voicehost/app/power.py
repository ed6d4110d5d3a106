"""Shuts the machine down from the keypad menu."""

import re
import subprocess
from collections.abc import Callable

from voicehost.app.systemctl import systemctl
from voicehost.host.inputs import Fault

TIMEOUT_SECONDS = 10
# What logind asks polkit for: the second if anyone else is logged in, as on a desktop.
POLKIT_ACTIONS = (
    "org.freedesktop.login1.power-off",
    "org.freedesktop.login1.power-off-multiple-sessions",
)
_DENIED = re.compile("authentication required|access denied|permission denied", re.IGNORECASE)


def power_off(report: Callable[[Fault], None]) -> None:
    try:
        systemctl("--no-ask-password", "poweroff", seconds=TIMEOUT_SECONDS)
    except subprocess.CalledProcessError as error:
        # Any lines before the last are about lesser steps, such as the message to terminals.
        reason = error.stderr.strip().rpartition("\n")[2].rstrip(".")
        denied = _DENIED.search(reason)
        report(Fault("power-off-denied") if denied else Fault("cannot-power-off", reason))
    except subprocess.TimeoutExpired:
        report(Fault("cannot-power-off", "systemctl did not answer"))
    except OSError as error:
        report(Fault("cannot-power-off", f"systemctl: {error.strerror}"))
