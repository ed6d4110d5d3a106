"""Checks of the settings file and the libraries."""

import importlib
import os
import shutil
import sys
from pathlib import Path

from msgspec.structs import replace

from voicehost import paths
from voicehost.app.doctor.examination import Bench
from voicehost.app.doctor.findings import Finding, combined, failed, ok, warning
from voicehost.errors import HostError
from voicehost.settings import load_settings

_NEEDED = ("numpy", "soxr", "vosk", "hassil", "fluent.runtime", "filelock", "num2words")
_FOR_PAGES = ("ifaddr", "segno", "starlette", "uvicorn")
ALSA_ROUTES = Path("/etc/alsa/conf.d")
_REINSTALL = "Delete the .venv folder and run scripts/play, or install voicehost again with pip."


def check_settings(bench: Bench) -> Finding:
    flags, file = bench.flags, paths.settings_file()
    web = {"bind": flags.bind, "port": flags.port}
    given = {name: value for name, value in web.items() if value is not None}
    bench.settings = replace(bench.settings, web=replace(bench.settings.web, **given))
    try:
        bench.settings = load_settings(web=web, **flags.folders)
    except (HostError, OSError) as error:
        return failed(
            f"{error} The other checks use the defaults.",
            f"Correct {file}, or delete it. Every setting is in {paths.CONFIG / 'settings.toml'}.",
        )
    if file.exists():
        return ok(f"Your settings are in {file}.")
    return ok(f"The defaults are in use. To change one, create {file}.")


def check_libraries(bench: Bench) -> Finding:
    needed = _NEEDED + _FOR_PAGES if bench.settings.web.enabled else _NEEDED
    extras = ["evdev"] if sys.platform == "linux" else []
    problems = [failed(*problem) for name in needed if (problem := _import_problem(name))]
    problems += [warning(*problem) for name in extras if (problem := _import_problem(name))]
    try:
        problems += _sound_library_problems(bench)
    except ImportError as error:
        problems.append(failed(f"PortAudio cannot be tried: {error}.", _REINSTALL))
    return combined(problems or [ok("Vosk, PortAudio, the echo canceller and the rest all load.")])


def _import_problem(name: str) -> tuple[str, str] | None:
    try:
        importlib.import_module(name)
    except (ImportError, OSError) as error:
        remedy = _install("libatomic1") if "libatomic" in str(error) else _REINSTALL
        return f"The Python package {name} will not load: {error}.", remedy
    return None


def _sound_library_problems(bench: Bench) -> list[Finding]:
    from voicehost.audio.card.sound_card import SoundCard
    from voicehost.audio.speex import load_library

    # PortAudio can hang as it loads, so only the card's own processes ever try it.
    bench.card = SoundCard(bench.settings, bench.faults.add)
    bench.card.start()
    problems = []
    if "no-portaudio" in bench.faults:
        detail = "PortAudio is missing, so there can be no sound."
        problems.append(failed(detail, _install("libportaudio2")))
    if bench.settings.listening.interruptions and load_library() is None:
        detail = "The echo canceller is missing, so the wake phrase cannot interrupt the host."
        problems.append(warning(detail, _install("libspeexdsp1")))
    if bridge := missing_bridge():
        detail = "PipeWire is running, and any device that it holds is out of the host's reach."
        problems.append(warning(detail, _install(bridge)))
    return problems


def missing_bridge() -> str | None:
    """The package that would let ALSA reach a running PipeWire, if it cannot."""
    runtime = os.environ.get("XDG_RUNTIME_DIR")
    if not (runtime and Path(runtime, "pipewire-0").exists()):
        return None
    if any(ALSA_ROUTES.glob("*pipewire*.conf")):
        return None
    if not shutil.which("pulseaudio"):
        return "pipewire-alsa"
    # That package would remove PulseAudio, whose own bridge reaches PipeWire too.
    return None if any(ALSA_ROUTES.glob("*pulse*.conf")) else "libasound2-plugins"


def _install(package: str) -> str:
    return f"Run: sudo apt install {package}."
