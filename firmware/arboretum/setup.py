"""Arboretum on the set-up screen, and the choice of species."""

from core.arboretum.cards import EDITIONS, LABELS, SPECIES, SPECIES_IN_PLAY
from firmware.ui.menu import OFF_ON, Item, Menu, call
from firmware.ui.paint import sentence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.game import Options
    from firmware.app import App
    from firmware.shell.new_game import Setup

# `favourites` are the species last chosen, so that the choice outlives a change of player count.
DEFAULTS = {"edition": "renegade", "favourites": [], "always_double": False, "one_steals": False}


def _species(setup: "Setup") -> list[int]:
    edition = EDITIONS[setup.chosen["edition"]]
    liked = [species for species in setup.chosen["favourites"] if species in edition]
    chosen = (liked + [s for s in edition if s not in liked])[
        : SPECIES_IN_PLAY[setup.chosen["seats"]]
    ]
    return [species for species in edition if species in chosen]


def items(setup: "Setup") -> list[Item]:
    def reminder() -> None:
        from firmware.arboretum.reminder import reminder

        setup.app.push(reminder(setup.app))

    species = _species(setup)
    labels = " ".join(LABELS[each] for each in species)
    editions = (("renegade", "Renegade"), ("z-man", "Z-Man"))
    return [
        Item("Species", lambda: setup.app.push(SpeciesChoice(setup)), str(len(species)), labels),
        setup.option("edition", "Edition", editions, "Deluxe has Renegade's names"),
        setup.option("always_double", "Short paths double", OFF_ON, "House rule, for one species"),
        setup.option("one_steals", "A 1 takes the right", OFF_ON, "House rule, against the 8"),
        Item("How to play", reminder),
    ]


def options(setup: "Setup") -> "Options":
    found = {key: setup.chosen[key] for key in DEFAULTS if setup.chosen[key] != DEFAULTS[key]}
    found.pop("favourites", None)
    found["species"] = _species(setup)
    return found


def fresh(app: "App", seats: int, options: "Options") -> "Options":
    return options


class SpeciesChoice(Menu):
    title = "Species in play"
    hints = ("Tick", "Back", "Done")

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup.app)
        self._setup = setup
        self.chosen = _species(setup)
        self._wanted = len(self.chosen)

    def build(self) -> list[Item]:
        self.corner = f"{len(self.chosen)} of {self._wanted}"
        return [
            Item(sentence(SPECIES[s]), call(self._toggle, s), "✓" if s in self.chosen else "")
            for s in EDITIONS[self._setup.chosen["edition"]]
        ]

    def _toggle(self, species: int) -> None:
        if species in self.chosen:
            self.chosen.remove(species)
        else:
            self.chosen.append(species)
        if len(self.chosen) == self._wanted:
            self._setup.set("favourites", list(self.chosen))
        self.app.redraw()

    def on_x(self) -> None:
        if len(self.chosen) == self._wanted:
            self.app.pop()
        else:
            self.app.toast(f"Tick exactly {self._wanted}")
