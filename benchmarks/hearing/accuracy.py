"""How often each task is acted on rightly and wrongly, at the first try."""

from collections import Counter

from scipy.stats import binomtest

from benchmarks.hearing.clips import clips
from benchmarks.hearing.systems import system
from benchmarks.hearing.trials import NOTHING, TUNING_TASKS
from voicehost.core.hearing import WAKE


def outcome(trial, heard):
    """Right, wrong, confirmed (it asked about the right meaning) or missed."""
    accepted = trial.accepted.split("|")
    meant = [(meaning, how) for _, meaning, how in heard if meaning != WAKE or WAKE in accepted]
    acts = [meaning for meaning, how in meant if how == "act"]
    if any(meaning not in accepted for meaning in acts):
        return "wrong"
    if acts or NOTHING in accepted:
        return "right"
    asked = any(meaning in accepted for meaning, how in meant if how == "confirm")
    return "confirmed" if asked and trial.moment["kind"] != "confirm" else "missed"


def report(names, sounds, tasks, count):
    yield f"Percent of {count} clips, with 95% Wilson intervals\n"
    yield "| Task | Room | dB | System | Right | Wrong | Confirmed |"
    yield "|---" * 7 + "|"
    for title in tasks:
        task, tried = TUNING_TASKS[title], clips(sounds, title, count)
        for name in names:
            hear = system(name, task.whisper).hear
            tally = Counter(outcome(it.trial, hear(it.trial, it.take()[0])) for it in tried)
            cells = [_percent(tally[each], count) for each in ("right", "wrong", "confirmed")]
            yield f"| {' | '.join((title, task.room, str(task.snr), name, *cells))} |"


def _percent(part, whole):
    low, high = binomtest(part, whole).proportion_ci(method="wilson")
    return f"{100 * part / whole:.1f} ({100 * low:.1f} to {100 * high:.1f})"
