"""Checks of the speech model, and of whether this machine can keep up with it."""

import time
from pathlib import Path

import numpy as np
import soxr

from voicehost.app.doctor.examination import Bench
from voicehost.app.doctor.findings import Finding, failed, ok, skipped, warning
from voicehost.audio.card.speaker import Speaker
from voicehost.audio.timeline import RATE, Samples
from voicehost.core.hearing import Choice, Moment
from voicehost.errors import HostError, UsageError
from voicehost.hearing.listener import Listener
from voicehost.hearing.pipeline import Pipeline, time_second_opinions
from voicehost.models import manifest
from voicehost.models.downloads import damaged_files
from voicehost.settings import Settings
from voicehost.understanding.interpreter import Interpreter

# Shares of real time. The voice and the echo canceller need some of what is left.
COMFORTABLE, HOPELESS = 0.7, 1.0
SLOW_REPLY_SECONDS = 3.0

_DOWNLOAD = "Run: voicehost models download. Or name a small Vosk model's folder with --model."
_DILEMMA = Moment("options", (Choice("1", "glitter"), Choice("2", "gravy")))


def check_models(bench: Bench) -> Finding:
    settings = bench.settings
    folder = manifest.find_speech_model(settings)
    if folder is None:
        return failed(
            f"There is no speech model in {manifest.downloads_folder(settings)}.", _DOWNLOAD
        )
    try:
        bench.listener = Pipeline(folder).listener(
            Interpreter(settings.language, settings.listening.wake)
        )
    except UsageError as error:
        return failed(str(error), "Change listening.wake in the settings file.")
    except HostError as error:
        return failed(str(error).partition(" Run `")[0], _DOWNLOAD)
    if changed := _changed_files(settings, folder):
        return warning(f"The speech model loads, but {changed[0]} has changed.", _DOWNLOAD)
    return ok(f"The speech model in {folder} loads, and knows the wake phrase.")


def _changed_files(settings: Settings, folder: Path) -> list[str]:
    name = None if settings.model else manifest.model_name("speech", settings)
    return damaged_files(manifest.catalogue()[name], folder) if name else []


def check_second_opinion(bench: Bench) -> Finding:
    """At worst a warning, since the host plays without one."""
    settings = bench.settings
    if not (names := manifest.second_opinion_names(settings)):
        return ok("The second opinion is off, so more answers will be confirmed.")
    without = "The host will confirm more answers without it."
    download = "Run: voicehost models download."
    if not (folders := manifest.find_second_opinions(settings)):
        return warning(f"{names[0]} is not downloaded. {without}", download)
    for folder in folders:
        if changed := damaged_files(manifest.catalogue()[folder.name], folder):
            return warning(f"{folder.name} is damaged: {changed[0]} has changed.", download)
    chosen, bench.second_opinions = time_second_opinions(folders, measure=len(names) > 1)
    times = ", ".join(f"{name} takes {s:.2f} s" for name, s in bench.second_opinions.items())
    if chosen:
        return ok(f"The second opinion is {chosen}. For an answer, {times}.")
    if not times:
        return warning(f"{folders[0].name} will not start. {without}", download)
    return warning(
        f"This machine is too slow or too busy for a second opinion: {times}. {without}",
        'Close other programs, or set listening.second_opinion = "tiny" and accept the wait.',
    )


def check_decoding_speed(bench: Bench) -> Finding:
    """Debate has to be decoded as fast as it comes. An answer is more work, but it can wait."""
    if not (listener := bench.listener):
        return skipped("a speech model")
    if not bench.speech:
        return skipped("a voice, to make the speech that it times")
    working, elapsed, reply = time_decoding(listener, bench.speech)
    return judge_speed(working=working, elapsed=elapsed, reply=reply)


def time_decoding(listener: Listener, speech: dict[str, Samples]) -> tuple[float, float, float]:
    """For a second of talk, the processor's seconds and the clock's; and those for an answer."""
    debate = soxr.resample(speech["doctor-debate"], Speaker.rate, RATE)
    answer = soxr.resample(speech["doctor-choice"], Speaker.rate, RATE)
    listener.reset()
    listener.expect(_DILEMMA)
    working, elapsed = _time(listener, debate)
    listener.reset()
    listener.invite(True)
    _, reply = _time(listener, np.pad(answer, RATE))
    seconds = len(debate) / RATE
    return working / seconds, elapsed / seconds, reply


def _time(listener: Listener, audio: Samples) -> tuple[float, float]:
    """Seconds of the processor's time, and by the clock."""
    began_working, began = time.thread_time(), time.monotonic()
    listener.feed(audio)
    return time.thread_time() - began_working, time.monotonic() - began


def judge_speed(*, working: float, elapsed: float, reply: float) -> Finding:
    """Only the processor's time can fail it, since the machine may be busy just now."""
    detail = f"A second of talk takes {elapsed:.2f} seconds to decode, and an answer {reply:.1f}."
    faster = "Use a Pi 4 or better, with its own power supply and some cooling."
    if working >= HOPELESS:
        return failed(f"{detail} The host would fall behind and miss answers.", faster)
    if elapsed >= COMFORTABLE or reply >= SLOW_REPLY_SECONDS:
        return warning(f"{detail} Replies may be slow.", f"Close other programs. {faster}")
    return ok(detail)
