"""Checks of the voice, the speaker and the microphone, and of all three with the listener."""

import math
import time
from contextlib import closing

import numpy as np
from msgspec.structs import replace

from voicehost.app.doctor.examination import Bench
from voicehost.app.doctor.findings import Finding, failed, ok, skipped, warning
from voicehost.audio.card.levels import SILENCE
from voicehost.audio.card.sound_card import SoundCard
from voicehost.audio.card.speaker import Speaker
from voicehost.audio.timeline import Samples
from voicehost.core.hearing import Moment
from voicehost.hearing.worker import HearingWorker
from voicehost.host.dialogue.policy import Decision, decide
from voicehost.language.script import Script
from voicehost.models.manifest import find_piper_voice, piper_installed
from voicehost.settings import Settings
from voicehost.speaking.voices.voice import Voice

ANSWER_SECONDS = 6.0
FINISHING_SECONDS = 5.0  # more, for an answer that is still being said or decoded
METER_SECONDS = 1.0
POLL_SECONDS = 0.1
DRAIN_SECONDS = 0.3  # the end of a line is still in the device's buffer when `play` returns
SILENT_DB = 20 * math.log10(SILENCE)
YES, NO = "1", "2"

_LINES = ("doctor-question", "doctor-answered", "doctor-hush", "doctor-debate", "doctor-choice")
_SETTINGS = {"speaker": "voice.speaker", "microphone": "listening.microphone"}
_ESPEAK = "Run: sudo apt install libespeak-ng1. If you have it, restart the machine."
_STOP_HOST = "the running host to be stopped"
_CHOOSE = "or put part of another's name in the setting"


def check_voice(bench: Bench) -> Finding:
    settings = bench.settings
    script = Script(settings.language)
    texts = [script.text(key, {}) for key in _LINES]
    engine, clips = _render(settings, texts)
    if not clips:
        return failed("No voice works, so the host could only print its lines.", _ESPEAK)
    bench.speech = dict(zip(_LINES, clips, strict=True))
    if engine == "piper":
        plain = replace(settings, voice=replace(settings.voice, engine="pyttsx3"))
        if not _render(plain, texts[:1])[1]:
            return warning("Piper speaks, but its spare, pyttsx3, does not.", _ESPEAK)
        return ok("Piper speaks, and so does its spare, pyttsx3.")
    detail = "The plain voice, pyttsx3, speaks."
    if settings.voice.engine == "pyttsx3":
        return ok(detail)
    if not piper_installed():
        remedy = 'Install the extra named piper, or set voice.engine to "pyttsx3".'
        return warning(f"{detail} Piper, the natural voice, is not installed.", remedy)
    trouble = "does not work" if find_piper_voice(settings) else "is not there"
    return warning(
        f"{detail} Piper's voice, {settings.voice.piper_voice}, {trouble}.",
        "Run: voicehost models download. If that does not help, check voice.piper_voice.",
    )


def _render(settings: Settings, texts: list[str]) -> tuple[str, list[Samples]]:
    """The engine that was used, and a clip for each text, or none at all."""
    with closing(Voice(settings, Speaker.rate, lambda _fault: None)) as voice:
        clips = [voice.render(text, settings.voice.rate) for text in texts]
        spoken = [clip for clip in clips if clip is not None and len(clip)]
        return voice.name, spoken if len(spoken) == len(texts) else []


def check_speaker(bench: Bench) -> Finding:
    if not (card := _working_card(bench)):
        return skipped("PortAudio")
    if bench.remembered_speaker and not bench.settings.voice.speaker:
        card.use_speaker(bench.remembered_speaker)
    return _device(bench, "speaker", card.speaker.name, card.speakers)


def check_microphone(bench: Bench) -> Finding:
    """Runs after the sound check, since a speakerphone is silent until someone talks."""
    if not (card := _working_card(bench)):
        return skipped("PortAudio")
    found = _device(bench, "microphone", card.microphone.name, card.microphones)
    if not card.microphone.alive:
        return found
    if not bench.levels:
        _meter(bench, card, METER_SECONDS)
    loudest = max(level for level, _ in bench.levels)
    if loudest <= SILENT_DB:
        remedy = f"If you spoke, unmute it and raise its level in alsamixer, {_CHOOSE}"
        return warning(f"{found.detail} It was silent.", f"{remedy} listening.microphone.")
    detail = f"{found.detail} Its loudest was {abs(loudest):.0f} decibels below full scale."
    if any(clipped for _, clipped in bench.levels):
        remedy = "Move it further away, or lower its level in alsamixer."
        return warning(f"{detail} It overloaded.", remedy)
    return replace(found, detail=detail)


def _device(bench: Bench, role: str, name: str | None, present: list[str]) -> Finding:
    if name is None and bench.host_running:
        return skipped(_STOP_HOST)
    if name is None:
        return failed(
            f"No {role} could be opened.",
            f"Plug in a USB speakerphone or a {role}, and close any program that is using it. "
            "If it is plugged in, run: sudo adduser $USER audio. Then restart the machine.",
        )
    others = [other for other in present if other != name]
    detail = f'Using "{name}".' + "".join(f' There is also "{other}".' for other in others)
    if f"{role}-unmatched" in bench.faults:
        detail = f"No {role} has the name in the settings. {detail}"
        return warning(detail, f"Plug that one in, {_CHOOSE} {_SETTINGS[role]}.")
    opened = bench.card.opened[role] if bench.card else None
    wanted = (bench.settings.voice if role == "speaker" else bench.settings.listening).sample_rate
    if opened and wanted not in ("auto", opened.form.rate):
        detail += f" It refused {wanted} hertz, so it runs at {opened.form.rate}."
        return warning(detail, 'Set its sample_rate to another, or to "auto".')
    return ok(detail)


def check_conversation(bench: Bench) -> Finding:
    """No answer is only a warning: a script may be running this, with nobody in the room."""
    card = _working_card(bench)
    if bench.host_running:
        return skipped(_STOP_HOST)
    if not (card and card.speaker.alive and card.microphone.alive):
        return skipped("a speaker and a microphone")
    if not (bench.listener and bench.speech):
        return skipped("a speech model and a voice")
    heard: list[Decision] = []
    moment = Moment("confirm")
    hearing = HearingWorker(
        card, bench.listener, lambda _tag, it: heard.append(decide(it, moment)), interruptions=False
    )
    with closing(hearing):
        hearing.expect(0, moment)
        say(bench, card, "doctor-question")
        hearing.invite(True)
        deadline = time.monotonic() + ANSWER_SECONDS
        while not (answers := [x.intent.name for x in heard if x.intent and x.intent.is_answer]):
            if time.monotonic() > deadline + (FINISHING_SECONDS if hearing.considering else 0):
                break
            _meter(bench, card, POLL_SECONDS)
    louder = f"If you did not hear it well, turn the speaker up, {_CHOOSE} voice.speaker."
    closer = "Sit within two metres of the microphone, turn any music down, and try again."
    if not answers and heard:
        return warning("The host heard someone, but could not make out the answer.", closer)
    if not answers:
        detail = "The host asked a question aloud, and heard no answer."
        return warning(detail, f"{louder} If you did answer, see the microphone's level.")
    if answers[0] == NO:
        return warning("The host asked if you could hear it, and heard you say no.", louder)
    say(bench, card, "doctor-answered")
    time.sleep(DRAIN_SECONDS)
    return ok("The host asked if you could hear it, and heard you say yes.")


def _working_card(bench: Bench) -> SoundCard | None:
    return None if "no-portaudio" in bench.faults else bench.card


def say(bench: Bench, card: SoundCard, line: str) -> None:
    card.speaker.play(bench.speech[line] * np.float32(bench.settings.voice.volume))


def _meter(bench: Bench, card: SoundCard, seconds: float) -> None:
    time.sleep(seconds)
    levels = card.microphone.levels
    bench.levels.append((levels.level_db, levels.clipping))
