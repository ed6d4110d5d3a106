"""Running systemctl, with a time limit and no terminal."""

import subprocess


def systemctl(*arguments: str, seconds: float) -> None:
    """Raises CalledProcessError, with its `stderr` as text; TimeoutExpired; or OSError."""
    subprocess.run(
        ["systemctl", *arguments],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=True,
        timeout=seconds,
    )
