"""Arboretum on the set-up screen, and the choice of species."""

from core.arboretum.cards import EDITIONS, LABELS, SPECIES, SPECIES_IN_PLAY
from core.arboretum.options import EDITION, IN_PLAY
from firmware.arboretum.reminder import how_to_play
from firmware.table.choices import Choices
from firmware.ui.menu import Item, Menu, call
from firmware.ui.paint import sentence

_FAVOURITES = "favourites"  # the species last ticked, which outlive a change of player count


def _species(choices: Choices) -> list[int]:
    edition = EDITIONS[choices.get(EDITION)]
    liked = [species for species in choices.kept.get(_FAVOURITES, ()) if species in edition]
    others = [species for species in edition if species not in liked]
    chosen = (liked + others)[: SPECIES_IN_PLAY[choices.seats()]]
    return [species for species in edition if species in chosen]


def rows(choices: Choices) -> list[Item]:
    species = _species(choices)
    choices.set(IN_PLAY, species)
    labels = " ".join(LABELS[each] for each in species)
    own = Item("Species", call(SpeciesChoice, choices), str(len(species)), labels)
    return [own] + choices.rows() + [how_to_play(choices.ui)]


class SpeciesChoice(Menu):
    title = "Species in play"
    hints = ("Tick", "Back", "Done")

    def __init__(self, choices: Choices) -> None:
        super().__init__(choices.ui)
        self._choices = choices
        self.chosen = _species(choices)
        self._wanted = len(self.chosen)

    def build(self) -> list[Item]:
        self.corner = f"{len(self.chosen)} of {self._wanted}"
        return [
            Item(sentence(SPECIES[s]), call(self._toggle, s), "✓" if s in self.chosen else "")
            for s in EDITIONS[self._choices.get(EDITION)]
        ]

    async def _toggle(self, species: int) -> None:
        if species in self.chosen:
            self.chosen.remove(species)
        else:
            self.chosen.append(species)
        if len(self.chosen) == self._wanted:
            self._choices.kept[_FAVOURITES] = list(self.chosen)

    def on_x(self) -> None:
        if len(self.chosen) == self._wanted:
            self.give(None)
        else:
            self.ui.toast(f"Tick exactly {self._wanted}")
