"""Who may erase: whoever is at the machine, or two people on their own phones.

A voice counts for nothing here, as the host cannot tell one from another, or from a phone's owner.
"""

from collections.abc import Set

from voicehost.host.inputs import Sender


class Consent:
    def __init__(self, trusted: Set[str]) -> None:
        """One of the two must be a `trusted` phone, or a guest could simply use two browsers."""
        self.trusted = trusted
        self._at_machine = False
        self._seats: dict[str, int] = {}  # by phone, as one phone may move from seat to seat

    def add(self, sender: Sender) -> None:
        self._at_machine |= sender.at_machine
        if sender.seat is not None:
            self._seats.setdefault(sender.phone, sender.seat)

    @property
    def given(self) -> bool:
        two = len(set(self._seats.values())) > 1
        return self._at_machine or (two and not self.trusted.isdisjoint(self._seats))
