"""Keeps normal forms from one question about a region to the next, since they share most parts."""

from claimbook.proving.algebra.normalising import Normaliser
from claimbook.proving.statements import Region


class Workings:
    def __init__(self, region: Region) -> None:
        self.region = region
        self._normalisers: dict[bool, Normaliser] = {}

    def normaliser(self, *, in_shares: bool) -> Normaliser:
        """With a whole budget of work."""
        kept = self._normalisers.get(in_shares)
        if kept is None or kept.ring.is_crowded:
            kept = self._normalisers[in_shares] = Normaliser(self.region, in_shares=in_shares)
        kept.ring.renew_budget()
        return kept
