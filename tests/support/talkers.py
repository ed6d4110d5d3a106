"""Players who have nothing to press."""

from itertools import cycle

from tests.support.live import PATIENCE_SECONDS, WAKE

TALK_GAP_SECONDS = 1.5  # longer than the host holds an unsure answer


class Talkers:
    """They answer once the host listens, and again, with the wake phrase, until it moves on.

    A game fails if that takes too many second tries or confirmations. `remarks` are what they say
    to each other at every prompt, which must get silence.
    """

    def __init__(self, host, party, remarks=()):
        self._host, self._party, self._remarks = host, party, cycle(remarks)
        self.ask = host.next("ask")

    def answer(self, kind, words, meant=None):
        """`meant` is the label of their answer, so that they say no when asked about another."""
        assert self.ask["kind"] == kind
        asked, reply, patience = self.ask, words, self._party.patience
        self._host.next("listening")
        if remark := next(self._remarks, None):
            self._party.say(remark)
            event = self._host.next_within(TALK_GAP_SECONDS, "ask", "say")
            assert not event, f"{remark!r} got {event}."
        patience.answers += 1
        while True:
            self._party.say(reply)
            event = self._host.next_within(PATIENCE_SECONDS, "ask", "say")
            if event and event["type"] == "say":
                # A question that was read back whole stands by itself.
                stands = kind == "invent" and "would you rather" in event["text"].lower()
                event = self._host.next("ask", *["listening"] * (not stands))
            while event and event["type"] == "ask":
                self.ask = event
                next_player = event["kind"] == kind and event.get("about") != asked.get("about")
                if event["kind"] not in ("confirm", kind) or next_player:
                    return
                event = self._host.next("ask", "listening")
            if self.ask["kind"] == "confirm":
                patience.confirm(words)
                reply = "No" if self._is_wrong_guess(kind, meant) else "Yes"
            else:
                patience.try_again(words)
                reply = words if words.startswith(WAKE) else f"{WAKE}, {words}"

    def _is_wrong_guess(self, kind, meant):
        """They mean "we're ready" where there is nothing to choose, and only there."""
        guess = self._host.lines[-1].lower()
        return not guess.startswith(meant) if meant else ("ready" in guess) != (kind == "hide")

    def label(self, key):
        return self.ask["options"][key - 1]["label"]
