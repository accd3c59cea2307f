"""What each bonus card pays. docs/wingspan.md credits the sources of the numbers."""

from .rules import BASE, EUROPEAN, OCEANIA

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# Name, set, what is counted, and points for each or (least count, points) tiers.
# A card's index is stored: add new ones at the end.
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
    ("Photographer", BASE, "bird", ((4, 3), (6, 6))),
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
    ("Site Selection Expert", OCEANIA, "bird", ((2, 1), (3, 3))),
    ("Wetland Data Analyst", OCEANIA, "bird", ((3, 3), (4, 5), (5, 8))),
)
OTHER_NAMES = {"Omnivore Expert": "Omnivore Specialist"}
COLUMNS = 5


def by_column(card: int) -> bool:
    """Whether a card takes a count for each column, and adds up what they pay."""
    return CARDS[card][0] == "Site Selection Expert"


def points(card: int, counts: "Sequence[int]") -> int:
    pays = CARDS[card][3]
    if isinstance(pays, int):
        return pays * sum(counts)
    return sum(max([0] + [worth for least, worth in pays if count >= least]) for count in counts)
