"""What each bonus card pays. docs/wingspan.md credits the sources of the numbers."""

from typing import Sequence

from .options import AMERICAS, ASIA, BASE, EUROPEAN, OCEANIA

_BY_COLUMN = "Site Selection Expert"

# A card has a name, a set, what it counts, and either points for each or (least count, points)
# tiers, of which the last one reached pays. A card's index is stored: add new ones at the end.
CARDS: tuple[tuple[str, str, str, int | tuple[tuple[int, int], ...]], ...] = (
    ("Anatomist", BASE, "bird", ((2, 3), (4, 7))),
    ("Backyard Birder", BASE, "bird", ((5, 3), (7, 6))),
    ("Bird Counter", BASE, "bird", 2),
    ("Bird Feeder", BASE, "bird", ((5, 3), (8, 7))),
    ("Breeding Manager", BASE, "bird", 1),
    ("Cartographer", BASE, "bird", ((2, 3), (4, 7))),
    ("Ecologist", BASE, "bird", 2),
    ("Enclosure Builder", BASE, "bird", ((4, 4), (6, 7))),
    ("Falconer", BASE, "bird", 2),
    ("Fishery Manager", BASE, "bird", ((2, 3), (4, 8))),
    ("Food Web Expert", BASE, "bird", 2),
    ("Forester", BASE, "bird", ((3, 4), (5, 8))),
    ("Historian", BASE, "bird", 2),
    ("Large Bird Specialist", BASE, "bird", ((4, 3), (6, 6))),
    ("Nest Box Builder", BASE, "bird", ((4, 4), (6, 7))),
    ("Omnivore Specialist", BASE, "bird", 2),
    ("Oologist", BASE, "bird", ((7, 3), (9, 6))),
    ("Passerine Specialist", BASE, "bird", ((4, 3), (6, 6))),
    ("Photographer", BASE, "bird", ((4, 3), (6, 7))),
    ("Platform Builder", BASE, "bird", ((4, 4), (6, 7))),
    ("Prairie Manager", BASE, "bird", ((2, 3), (4, 8))),
    ("Rodentologist", BASE, "bird", 2),
    ("Visionary Leader", BASE, "card", ((5, 4), (8, 7))),
    ("Viticulturalist", BASE, "bird", ((2, 3), (4, 7))),
    ("Wetland Scientist", BASE, "bird", ((3, 3), (5, 7))),
    ("Wildlife Gardener", BASE, "bird", ((4, 4), (6, 7))),
    ("Behaviorist", EUROPEAN, "column", 3),
    ("Bird Bander", EUROPEAN, "bird", ((4, 4), (6, 7))),
    ("Citizen Scientist", EUROPEAN, "bird", ((4, 3), (7, 6))),
    ("Diet Specialist", EUROPEAN, "bird", ((2, 3), (4, 6))),
    ("Ethologist", EUROPEAN, "colour", 2),
    ("Forest Data Analyst", OCEANIA, "bird", ((3, 3), (4, 5), (5, 8))),
    ("Grassland Data Analyst", OCEANIA, "bird", ((3, 3), (4, 5), (5, 8))),
    ("Mechanical Engineer", OCEANIA, "set", ((1, 3), (2, 8))),
    (_BY_COLUMN, OCEANIA, "bird", ((2, 1), (3, 3))),
    ("Wetland Data Analyst", OCEANIA, "bird", ((3, 3), (4, 5), (5, 8))),
    ("Avian Theriogenologist", ASIA, "bird", ((5, 4), (7, 7))),
    ("Endangered Species Protector", ASIA, "bird", 3),
    ("Forest Population Monitor", ASIA, "type", ((2, 3), (4, 5), (5, 8))),
    ("Forest Ranger", ASIA, "bird", ((3, 3), (4, 5), (5, 8))),
    ("Grassland Population Monitor", ASIA, "type", ((2, 3), (4, 5), (5, 8))),
    ("Grassland Ranger", ASIA, "bird", ((3, 3), (4, 5), (5, 8))),
    ("Pellet Dissector", ASIA, "token", ((2, 3), (4, 6))),
    ("Small Clutch Specialist", ASIA, "bird", ((5, 3), (8, 7))),
    ("Wetland Population Monitor", ASIA, "type", ((2, 3), (4, 5), (5, 8))),
    ("Wetland Ranger", ASIA, "bird", ((3, 3), (4, 5), (5, 8))),
    ("Winter Feeder", ASIA, "token", ((4, 4), (7, 7))),
    ("Apiarist", AMERICAS, "point", ((3, 3), (6, 4), (10, 6))),
    ("Brilliant Specialist", AMERICAS, "point", ((3, 3), (6, 4), (10, 6))),
    ("Ecolodge Owner", AMERICAS, "gap", ((0, 6), (3, 3), (4, 0))),
    ("Emerald Specialist", AMERICAS, "point", ((3, 3), (6, 4), (10, 6))),
    ("Hummingbird Counter", AMERICAS, "space", 1),
    ("Hummingbird Gardener", AMERICAS, "token", 2),
    ("Mango Specialist", AMERICAS, "point", ((3, 3), (6, 4), (10, 6))),
    ("Topaz Specialist", AMERICAS, "point", ((3, 3), (6, 4), (10, 6))),
)
OTHER_NAMES = {"Omnivore Expert": "Omnivore Specialist"}
COLUMNS = 5
NOT_IN_A_FLOCK = "Historian"


def card_name(card: int) -> str:
    return CARDS[card][0]


def set_of(card: int) -> str:
    return CARDS[card][1]


def unit_of(card: int) -> str:
    """Returns what the card counts."""
    return CARDS[card][2]


def by_column(card: int) -> bool:
    """Returns whether a card takes a count for each column, and adds up what they pay."""
    return card_name(card) == _BY_COLUMN


class HeldCard:
    def __init__(self, card: int, counts: Sequence[int]) -> None:
        self.card, self.counts = card, counts

    def points(self) -> int:
        _, _, _, pays = CARDS[self.card]
        if isinstance(pays, int):
            return pays * sum(self.counts)
        return sum(
            ([0] + [worth for least, worth in pays if count >= least])[-1] for count in self.counts
        )
