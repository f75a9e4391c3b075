"""The whole state, and every action a player can take."""

from functools import lru_cache
from random import Random
from zlib import crc32

from golf.engine.codes import Link
from golf.game.leaving import Cost
from golf.game.rivals import Rivals
from golf.game.scores import Scores
from golf.game.table import Device
from golf.game.training import Training

__all__ = ["Cost", "Device", "Game"]


class Game(Scores):
    @property
    def training(self) -> Training:
        return Training(self)

    @property
    def rivals(self) -> Rivals:
        return Rivals(self)

    def take_on(self, moves: str) -> None:
        """Set a friend's round to beat. Raises ValueError if the moves are not a whole round."""
        self.rivals.receive(Link(self.table.round.deal, mode=self.mode, beat=moves))

    # The page's own address

    @property
    def tag(self) -> str:
        return _tag_for(self.link, self.book.secret)

    def is_own(self, link: Link, tag: str | None) -> bool:
        """Whether this device wrote that address, however long ago."""
        return tag == _tag_for(link, self.book.secret)

    # Coming back

    def visit(self) -> bool:
        """Note that the player is here. Gives whether it is for the first time today."""
        visits, today = self.book.extras.visits, self._device.today().toordinal()
        self.book.keep(visits=visits._replace(last=today))
        return visits.last != today

    @property
    def should_suggest_backup(self) -> bool:
        return self.book.extras.visits.needs_backup

    def note_backup(self) -> None:
        """The player has exported, or was advised to."""
        self.book.keep(visits=self.book.extras.visits._replace(knows_of_backups=True))


@lru_cache(maxsize=1)  # every move asks again
def _tag_for(link: Link, secret: int | None) -> str:
    """Scrambled with the link, so that two addresses do not show that they share a device."""
    seed = (secret or 0) << 32 | crc32(link.address.encode(errors="replace"))
    return f"{int(Random(seed).random() * 16**8):08x}"
