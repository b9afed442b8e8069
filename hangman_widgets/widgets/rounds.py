"""Going through a list in a random order, so that every entry is played before any comes again."""

import random
from dataclasses import dataclass, field


@dataclass
class Round:
    played: set[str] = field(default_factory=set)
    dealt: list[str] = field(default_factory=list)  # played or not, with the latest last

    def left_of(self, pool: list[str]) -> list[str]:
        return [entry for entry in pool if entry not in self.played]

    def draw(self, pool: list[str]) -> tuple[str, int]:
        """An entry and its number. One that was dealt but never played comes after all the rest."""
        if not (left := self.left_of(pool)):
            self.played.difference_update(pool)
            left, self.dealt = pool, self.dealt[-1:]  # so that it does not come twice running
        dealt = set(self.dealt)
        fresh = [entry for entry in left if entry not in dealt]
        entry = random.choice(fresh) if fresh else min(left, key=self.dealt.index)
        self.dealt = [*(other for other in self.dealt if other != entry), entry]
        return entry, len(pool) - len(left) + 1
