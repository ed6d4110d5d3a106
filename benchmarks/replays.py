"""Whether the answers that the host would play back are whole, and the right player's.

Real people's sentences stand for answers, round simulated tables, with pauses, laughter and
cross-talk. None of those people was fitted on, and the two splits share nobody.
"""

from collections import Counter
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

import click
import numpy as np
import soundfile
from scipy.ndimage import maximum_filter1d
from scipy.signal import oaconvolve

from training.speakers import speakers
from voicehost.audio.echo import Frame
from voicehost.audio.timeline import FRAME, RATE, span
from voicehost.hearing.answers.follower import Follower

ROUNDS = 6
TURN_SECONDS = 22  # then the host would nudge, and the turn is left out
LEVEL, NOISE = -30, -55  # decibels below full scale
SLACK = 0.12  # seconds of an answer's ends that a whole replay may lack
STRAY = 0.3  # seconds of someone else alone that spoil one
CHATTER = 0.2  # of turns after the first round, with --chatter
CHANCES = {
    "pause": 0.35,  # of 0.5 to 2.5 seconds, in mid-answer
    "laughter": 0.5,
    "remark before": 0.15,
    "remark after": 0.15,
    "talking over": 0.1,
    "out of turn": 0.07,  # someone else answers, and the player says nothing
}


def at_level(sound, decibels):
    return sound * 10 ** (decibels / 20) / np.std(sound)


def room_response(rt60, rng):
    seconds = np.arange(span(rt60)) / RATE
    response = rng.normal(size=len(seconds)) * 10 ** (-3 * seconds / rt60) * (seconds > 0.004)
    response[0] = np.linalg.norm(response) * 10 ** (rng.uniform(0, 8) / 20)
    return (response / np.linalg.norm(response)).astype(np.float32)


class Player:
    def __init__(self, clips, rt60, rng):
        frames = np.concatenate([c[: len(c) // FRAME * FRAME] for c in clips]).reshape(-1, FRAME)
        powers = (frames**2).mean(axis=1)
        talking = maximum_filter1d(powers, 7) > 0.05 * powers.mean()
        self._frames, self._powers = frames[talking], powers[talking]
        self._at, self._rng = rng.integers(len(self._frames)), rng
        self._room, self._level = room_response(rt60, rng), LEVEL + rng.uniform(-4, 4)

    def say(self, shortest, longest, louder=0):
        """The next words that they have not yet used, up to a lull. Also their length."""
        least = span(self._rng.uniform(shortest, longest)) // FRAME
        ahead = np.arange(self._at, self._at + least + 15) % len(self._frames)
        used = ahead[: least + self._powers[ahead[least:]].argmin()]
        self._at += len(used)
        words = at_level(self._frames[used].ravel(), self._level + louder)
        return oaconvolve(words, self._room), len(words) / RATE


@dataclass
class Scene:
    sound: np.ndarray
    own: list = field(default_factory=list)  # (start, end) in seconds
    others: list = field(default_factory=list)

    def put(self, sound, seconds, at, spans):
        self.sound[span(at) : span(at) + len(sound)] += sound
        spans.append((at, at + seconds))
        return at + seconds


def scene(player, others, noise, laughter, rng, bystander=None):
    happens = {name: rng.random() < chance for name, chance in CHANCES.items()}
    if bystander:
        others, happens["out of turn"] = [bystander], True
    start = rng.integers(len(noise) - span(TURN_SECONDS))
    turn, at = Scene(noise[start : start + span(TURN_SECONDS)].copy()), rng.uniform(0.4, 3)

    def someone():
        return others[rng.integers(len(others))]

    if happens["remark before"]:
        at = turn.put(*someone().say(0.5, 1.5), at, turn.others) + rng.uniform(0.1, 2)
    speaker, spans = (someone(), turn.others) if happens["out of turn"] else (player, turn.own)
    began, at = at, turn.put(*speaker.say(0.8, 2.5), at, spans)
    if happens["pause"]:
        at = turn.put(*speaker.say(0.6, 2), at + rng.uniform(0.5, 2.5), spans)
    if happens["talking over"]:
        turn.put(*someone().say(0.4, 1, louder=-4), rng.uniform(began, at), turn.others)
    if happens["laughter"]:
        length = span(rng.uniform(1, 3))
        start = rng.integers(len(laughter) - length)
        laugh = at_level(laughter[start : start + length], LEVEL + rng.uniform(-3, 5))
        fade = np.minimum(1, np.linspace(4, 0, length))
        turn.put(laugh * fade, 0, at + rng.uniform(-0.2, 0.5), [])
    if happens["remark after"]:
        turn.put(*someone().say(0.5, 1.5), at + rng.uniform(0.1, 2), turn.others)
    return turn


def follow(follower, seat, turn):
    """Gives the answer's number and when the host moved on, or nothing if it went on waiting."""
    follower.add(Frame(0, turn.sound[:FRAME], True, True, True), 0.0)
    follower.follow(seat)
    frames = turn.sound.reshape(-1, FRAME)
    for place, (samples, level) in enumerate(zip(frames, frames.std(axis=1).tolist(), strict=True)):
        follower.add(Frame(0, samples, False, False, True), level)
        progress = follower.progress if place % 10 == 9 else None
        if progress == "finished":
            return follower.finish(keep_sound=True), place * FRAME / RATE
        if progress == "doubtful":
            if turn.own:
                follower.trust()
            break
    follower.drop()
    return None, None


def verdict(frames, turn):
    start, end = frames.start * FRAME / RATE, frames.stop * FRAME / RATE
    moments = np.arange(start, end, 0.02)
    own, others = (
        np.array([any(first <= at < last for first, last in spans) for at in moments])
        for spans in (turn.own, turn.others)
    )
    if own.sum() < (others & ~own).sum() or not own.any():
        return "the wrong player's"
    if start > turn.own[0][0] + SLACK or end < turn.own[-1][1] - SLACK:
        return "cut short"
    return "with someone else too" if (others & ~own).sum() * 0.02 > STRAY else "whole and right"


def games(speech_dir, split, count, seed, chatter):
    """For each, its rounds: a seat and a scene for everyone but the Leader."""
    rng, people = np.random.default_rng(seed), speakers(speech_dir, split)
    laughter, behind = (
        soundfile.read(speech_dir / f"noise/{name}.flac", dtype="float32")[0]
        for name in ("laughter", "cafe_restaurant")
    )
    laughter = laughter[np.abs(laughter).cumsum() < 0.9 * np.abs(laughter).sum()]
    noise = at_level(np.tile(behind, 3), NOISE)
    # A table is drawn from one corpus, or its recordings would be too easy to tell apart.
    corpora = [[n for n in people if n.startswith("readers") == read] for read in (True, False)]
    for game in range(count):
        rt60, names = rng.uniform(0.25, 0.5), corpora[game % 3 > 0]
        seated = rng.choice(names, rng.integers(3, 7), replace=False)
        table = [Player(people[name], rt60, rng) for name in seated]
        absent = [name for name in names if name not in seated]
        rounds = [[] for _ in range(ROUNDS)]
        for turn, (seat, player) in product(range(ROUNDS), enumerate(table)):
            if seat == turn % len(table):
                continue
            others = [each for each in table if each is not player]
            rounds[turn].append((seat, scene(player, others, noise, laughter, rng)))
            if chatter and turn and rng.random() < CHATTER:
                bystander = Player(people[rng.choice(absent)], rt60, rng)
                rounds[turn].insert(-1, (seat, scene(player, [], noise, laughter, rng, bystander)))
        yield rounds


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("speech_dir", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--split", type=click.Choice(["tuning", "reporting"]), default="reporting")
@click.option("--games", "count", type=click.IntRange(1), default=30)
@click.option("--seed", type=click.IntRange(0), default=1)
@click.option("--chatter", is_flag=True, help="Strangers talk while a player is still thinking.")
def main(speech_dir, split, count, seed, chatter):
    replays, turns, waits, rounds_with_one = Counter(), Counter(), [], 0
    goes_lost = []
    for rounds in games(speech_dir, split, count, seed, chatter):
        follower = Follower()
        for answers in rounds:
            followed = [(*follow(follower, seat, turn), turn) for seat, turn in answers]
            extents = [(follower.extent(number), turn) for number, _, turn in followed]
            replays.update(verdict(frames, turn) for frames, turn in extents if frames)
            rounds_with_one += any(frames for frames, _ in extents)
            goes_lost += [number is not None for number, _, turn in followed if not turn.own]
            for _, moved_on, turn in (each for each in followed if each[2].own):
                wait = moved_on and moved_on - turn.own[-1][1]
                turns["waited on" if wait is None else "hurried" if wait < 0 else "moved on"] += 1
                waits += [wait] if wait else []
    click.echo(f"{turns.total()} answers: {dict(turns)}; median wait {np.median(waits):.1f} s")
    click.echo(f"Someone else's talk used up {sum(goes_lost)} of {len(goes_lost)} silent goes")
    click.echo(f"{replays.total()} could be replayed: {dict(replays)}")
    click.echo(f"{rounds_with_one} of {count * ROUNDS} rounds had one")


if __name__ == "__main__":
    main()
