"""Which of the votes that have been cast still stand. The table asks before each step of a vote.

1. One person has at most one vote. It is kept under their seat, and lapses when they leave.
2. A vote stands only while the game would let its voter cast it now.
3. A vote is all sealed or all in the sock, since a count of either part gives the other away.
4. Nothing can be taken back out of the sock, so there one lapse means voting again.
5. Between two people the count tells each the other's vote, so none cast among more stands.
"""

from collections.abc import Callable, Mapping

from voicehost.core.hands import IN_HAND


def standing(
    cast: Mapping[int, str],
    may_vote: Callable[[int], bool],
    *,
    sock_is_out: bool,
    down_to_two: bool,
) -> dict[int, str] | None:
    """None: the vote has to be taken again.

    `sock_is_out`: further votes would go into it. `down_to_two`: more were here when it began.
    """
    if cast and down_to_two:
        return None
    kept = {seat: key for seat, key in cast.items() if may_vote(seat)}
    sealed = any(key != IN_HAND for key in cast.values())
    if IN_HAND in cast.values():
        return None if sealed or kept != cast else kept
    return None if sealed and sock_is_out else kept
