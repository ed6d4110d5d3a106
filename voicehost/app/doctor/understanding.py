"""The check of the model that reads free wording. Play goes on without it, so it cannot fail."""

import time

from voicehost.app.doctor.examination import Bench
from voicehost.app.doctor.findings import Finding, ok, warning
from voicehost.errors import HostError
from voicehost.language.script import Script
from voicehost.models.manifest import find_model
from voicehost.models.understanding import load_sentence_model

TIMED_WORDS = 12
TIMES = 5


def check_understanding(bench: Bench) -> Finding:
    try:
        figures = _time(bench)
    except HostError as error:
        detail = f"{str(error).partition(' Run `')[0]} The host will know only its set phrases."
        return warning(detail, "Run: voicehost models download.")
    if figures is None:
        return ok("This language has no understanding model, so the host knows its set phrases.")
    milliseconds = 1000 * figures["seconds_a_sentence"]
    return ok(f"The understanding model loads, and reads a sentence in {milliseconds:.0f} ms.")


def time_understanding(bench: Bench) -> dict[str, float] | None:
    return _time(bench) if find_model("understanding", bench.settings) else None


def _time(bench: Bench) -> dict[str, float] | None:
    language = bench.settings.language
    if not (model := load_sentence_model(bench.settings)):
        return None
    talk = Script(language).text("doctor-debate", {}).split()
    began = time.monotonic()
    for start in range(TIMES):
        model.guess(" ".join(talk[start : start + TIMED_WORDS]), "none")
    return {"seconds_a_sentence": (time.monotonic() - began) / TIMES}
