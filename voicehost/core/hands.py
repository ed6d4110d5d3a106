"""Secrets kept in a closed fist: a coin for the first option, and nothing for the second.

A game's secret ask becomes a public one to hide the choice, and its envelope then holds IN_HAND.
When the game opens the envelopes, the table first asks aloud what the hands held. So a game cannot
tell the two ways apart. Voters leave their coin or their nothing in one sock, and only the count
is asked for. Two people who both vote need no sock, as the count tells each the other's vote.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from voicehost.core.ask import Ask, Option, numbered
from voicehost.core.game import Open
from voicehost.core.hearing import SEVERAL, tally_key
from voicehost.core.lines import Line, Sides, line, side
from voicehost.core.seats import Seating

IN_HAND = "hand"
HIDE = "hide"
LAST_KEY = 8  # nine is help

_CONTENTS = line("coin-in-hand"), line("empty-hand")


def hiding(secret: Ask, player: str) -> Ask:
    """Where several players are judged in turn, it is put for each, like the secret ask."""
    first, second = (option.label for option in secret.options)
    prompt = secret.prompt[0]
    args = {"name": side(player), **prompt.args, "first": first, "second": second}
    return Ask(
        kind=HIDE,
        prompt=(Line(f"hide-{prompt.key.removeprefix('ask-')}", args, prompt.variant),),
        who=secret.who,
        needs_wake=bool(secret.judged),  # they give their own answers meanwhile
        judged=secret.judged,
        private=secret.private,
    )


def showing(
    need: Open, held: Sequence[int], named: Sequence[int], player: str, seating: Seating
) -> Ask:
    """`held`: the seats whose envelopes are in a hand. `named`: those listed so far, by key."""
    prompt = line(f"show-{need.kind}", name=side(player), count=len(held))
    sides = tuple(
        replace(option, aliases=(*option.aliases, contents))
        for option, contents in zip(need.options, _CONTENTS, strict=True)
    )
    if need.form == "tally":
        return _tally(replace(prompt, variant="two" * (len(seating.present) == 2)), sides, held)
    holders = seating.members(player)
    if need.form == "one":
        told = tuple(
            replace(each, aliases=(*each.aliases, line("what-it-was", label=each.label)))
            for each in sides
        )
        return Ask(kind="show", prompt=(prompt,), who=holders, options=told, heard_as="options")
    colours = {seat.id: seat.colour for seat in map(seating.find, held) if seat}
    waiting = tuple(colour for seat, colour in colours.items() if seat not in named)
    args = {**prompt.args, "key": int(need.key), "names": Sides(waiting)}
    so_far = Sides(tuple(colour for colour in colours.values() if colour not in waiting))
    prompt = line("ask-anyone-else", names=so_far) if named else Line(prompt.key, args)
    wanted = tuple(option for option in need.options if option.key == need.key)
    return replace(_list(prompt, holders, tuple(colours.values()), waiting), sides=wanted)


def _tally(prompt: Line, sides: tuple[Option, ...], voters: Sequence[int]) -> Ask:
    counts = [*range(1, len(voters) + 1), 0]
    options = tuple(Option(tally_key(n, len(voters)), line("coins", count=n)) for n in counts)
    return Ask(
        kind="tally",
        prompt=(prompt,),
        who=tuple(voters),
        options=options,
        form="tally",
        sides=sides,
    )


def _list(
    prompt: Line, who: tuple[int, ...], colours: Sequence[str], waiting: Sequence[str]
) -> Ask:
    """Each player keeps their key, whoever has been named already."""
    nobody = line("nobody" if colours == waiting else "nobody-else")
    *players, nobody_else, everyone = numbered(*map(side, colours), nobody, line("everyone"))
    options = [
        replace(option, aliases=(line(f"colour-{colour}"),))
        for option, colour in zip(players, colours, strict=True)
        if colour in waiting
    ]
    has_key = int(everyone.key) <= LAST_KEY
    return Ask(
        kind="list",
        prompt=(prompt,),
        who=who,
        options=(*options, nobody_else, *[everyone] * has_key),
        shortcuts=() if has_key else (everyone,),
        form="several",
    )


def contents(need: Open, held: Sequence[int], named: list[int], key: str) -> dict[int, str] | None:
    """What each hand held, by the answer to `showing`. None: a key only added to `named`."""
    if need.form == "one":
        return dict.fromkeys(held, key)
    if need.form == "tally":
        firsts = int(key) % (len(held) + 1)
        return {seat: "1" if n < firsts else "2" for n, seat in enumerate(held)}
    places = [int(each) - 1 for each in key.split(SEVERAL) if each]
    everyone = len(held) + 1 in places
    named += [seat for place, seat in enumerate(held) if everyone or place in places]
    if key.isdigit() and places[0] < len(held) and len(named) < len(held):
        return None
    other = next(option.key for option in need.options if option.key != need.key)
    return {seat: need.key if seat in named else other for seat in held}
