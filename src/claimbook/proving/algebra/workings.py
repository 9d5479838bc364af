"""Keeps normal forms from one question about a region to the next, since they share most parts."""

from claimbook.proving.algebra.normalising import Normaliser
from claimbook.proving.statements import Region


class Workings:
    def __init__(self, region: Region) -> None:
        self.region = region
        self._normalisers: dict[bool, Normaliser] = {}
        # Whether they hold what was worked out for another measurement, which may be in the way.
        self.are_second_hand = False

    def normaliser(self, *, in_shares: bool) -> Normaliser:
        """With a whole budget of work."""
        if in_shares not in self._normalisers:
            self._normalisers[in_shares] = Normaliser(self.region, in_shares=in_shares)
        self._normalisers[in_shares].ring.renew_budget()
        return self._normalisers[in_shares]

    def start_afresh(self) -> None:
        self._normalisers, self.are_second_hand = {}, False
