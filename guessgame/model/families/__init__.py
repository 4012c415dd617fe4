"""The kinds of game. Each is one module here, with its sentences in view/families under the same name."""

from guessgame.model.families.base import Level
from guessgame.model.families.classic import Classic, DailyNumber
from guessgame.model.families.echo import Echo
from guessgame.model.families.eggs import Eggs
from guessgame.model.families.halves import Halves
from guessgame.model.families.liar import Liar
from guessgame.model.families.one_lie import OneLie
from guessgame.model.families.prices import Prices

# In the order in which their levels and chapters are listed.
FAMILIES: tuple[type[Level], ...] = (Classic, DailyNumber, OneLie, Halves, Eggs, Echo, Liar, Prices)
