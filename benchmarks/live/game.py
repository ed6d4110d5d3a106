"""A whole spoken game, in real time: `python -m benchmarks.live.game [RUN...]`.

The runs are pyttsx3, piper, quarter-pyttsx3 and quarter-piper. The last two hold all of the host's
processes to a quarter of one core, as a stand-in for a Raspberry Pi 4, and need root and cgroup v1.
"""

import os
import sys
import time
from bisect import bisect
from contextlib import contextmanager, nullcontext
from pathlib import Path

import click
import numpy as np

from benchmarks.live import rig
from benchmarks.live.table import FLAGS, PROBE, Table
from tests.support.model import fetch_piper_voice
from tests.support.room import Room
from voicehost.speaking.voices.engine import Engine

RUNS = (*rig.ENGINES, *(f"quarter-{engine}" for engine in rig.ENGINES))
GAMES = ("would-you-rather", "fly-high")
CPU_GROUPS = Path("/sys/fs/cgroup/cpu")
# Short beside a block of audio, so that the core seems slow rather than stop-start.
QUOTA_MICROSECONDS = 2500
BASELINE_LINES = 20


@contextmanager
def quarter_core():
    """Gives the words that start a command inside the limit."""
    group = CPU_GROUPS / f"voicehost-benchmark-{os.getpid()}"
    try:
        group.mkdir()
    except OSError as error:
        raise click.ClickException(f"Cannot make {group}: {error.strerror}.") from error
    try:
        (group / "cpu.cfs_period_us").write_text(str(4 * QUOTA_MICROSECONDS))
        (group / "cpu.cfs_quota_us").write_text(str(QUOTA_MICROSECONDS))
        enter = ("sh", "-c", 'echo $$ > "$0" && exec "$@"', str(group / "cgroup.procs"))
        # On two cores, a low priority would not stop the voice from using up hearing's share.
        yield (*enter, "taskset", "--cpu-list", str(max(os.sched_getaffinity(0))))
    finally:
        group.rmdir()


def play(game, engine, limit):
    flags = (*FLAGS, "--game", game, "--steps", 1)
    tone, memory = rig.room_tone(5), []
    with (
        Room(echo_ms=60) as room,
        rig.repeating(lambda: room.say(tone)),
        rig.launched(room.env, engine, *flags, launcher=(*limit, *PROBE)) as host,
        rig.repeating(lambda: memory.append(rig.megabytes(host)), pause=0.1),
    ):
        table = Table(host, room, remarks=2)
        while not table.games:
            table.move()
        seconds = time.monotonic() - host.launched_at
        share = rig.cpu_seconds(host) / seconds
        whisper = second_opinion(host)
    [totals] = of_type(host, "totals")
    print(
        f"  {seconds:.0f} s; {table.spoken} spoken answers, "
        f"{table.party.patience.second_tries} second tries, "
        f"{table.failed} failed\n"
        f"  memory {np.median(memory):.0f} MB, {max(memory):.0f} MB at peak; CPU {share:.1%}\n"
        f"  listener's real-time factor {totals['listener_cpu'] / totals['listened']:.3f}\n"
        f"  {totals['dropped']:.1f} s dropped, {totals['overruns']} microphone overruns, "
        f"{totals['underruns']} speaker underruns, {totals['stutters']} of them in a sound\n"
        f"  at the end, the voice: {totals['engine']}; the second opinion: {whisper}"
    )
    return host, table.party.reactions


def second_opinion(host):
    """The model that Whisper's process was started with."""
    commands = (process.cmdline() for process in host.family)
    return next((Path(it[-2]).name for it in commands if "network.py" in " ".join(it)), "none")


def of_type(host, kind):
    return [event for event in host.events if event["type"] == kind]


def waits(host):
    """Each list is in seconds, up to the first sample's leaving the speaker."""
    inputs = sorted(event["time"] for event in of_type(host, "input"))
    sounds, words, lines, within, device = {}, {}, [], [], []
    ended = 0.0
    for clip in of_type(host, "clip"):
        began, earlier = clip["began"], bisect(inputs, clip["asked"])
        cause = inputs[earlier - 1] if earlier else None
        fresh = cause is not None and cause not in sounds
        if fresh:
            sounds[cause] = began - cause
            device.append(began - clip["asked"])
        if cause and clip["speech"]:
            words.setdefault(cause, began - cause)
        if ended and clip["speech"]:
            wait = began - cause if fresh else max(0, began - ended)
            (lines if clip["opens_line"] else within).append(wait)
        ended = began + clip["seconds"]
    return {
        "input to first sound, chime or word": list(sounds.values()),
        "  baseline: the device's share of that": device,
        "input to first word, after any chime": list(words.values()),
        "a line's wait, once it is due": lines,
        "a gap between sentences in a line": within,
    }


def rendered_when_due(engine, lines):
    voice = Engine.piper(fetch_piper_voice()) if engine == "piper" else Engine.pyttsx3("en")
    seconds = []
    for line in ["Hello.", *lines[:: max(1, len(lines) // BASELINE_LINES)]]:
        began = time.monotonic()
        voice.render(line, 1.0, 22_050)
        seconds.append(time.monotonic() - began)
    voice.close()
    return seconds[1:]


@click.command(help=__doc__)
@click.argument("runs", nargs=-1, type=click.Choice(RUNS))
@click.option("--game", type=click.Choice(GAMES), default=GAMES[0], show_default=True)
def main(runs, game):
    print(rig.machine())
    for run in runs or RUNS:
        print(run)
        engine = run.removeprefix("quarter-")
        with quarter_core() if run != engine else nullcontext(()) as limit:
            host, reactions = play(game, engine, limit)
        rows = waits(host) | {"end of an answer to its read-back": reactions}
        if not limit:
            rows["baseline: a line rendered when due"] = rendered_when_due(engine, host.lines)
        for what, seconds in rows.items():
            median, most, worst = np.percentile(seconds, [50, 95, 100])
            print(
                f"  {what:40} median {median:.3f}, 95% {most:.3f}, worst {worst:.3f} s "
                f"of {len(seconds)}"
            )
        sys.stdout.flush()


if __name__ == "__main__":
    main()
