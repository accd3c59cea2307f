import doctest
import re

from tools.common.paths import ROOT
from tools.dev.manual import option_table


def test_the_library_page_runs():
    outcome = doctest.testfile(str(ROOT / "docs/library.md"), module_relative=False)
    assert outcome.attempted > 10 and not outcome.failed


def test_every_link_leads_somewhere_and_every_picture_is_shown():
    targets = set()
    for page in [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]:
        links = re.findall(r'(?:\]\(|src=")([^)"#]+)', page.read_text(encoding="utf-8"))
        targets |= {(page.parent / link).resolve() for link in links}
    assert [target for target in targets if not target.exists()] == []
    assert set((ROOT / "docs/pictures").iterdir()) <= targets


def test_the_table_of_options_is_as_they_are_declared():
    """After a change that is meant, `make manual` writes it again."""
    assert option_table.PAGE.read_text(encoding="utf-8") == option_table.page()
    assert "| Bosk | `own_leaf` | `free`, `one`, `pile` | `one` | Own leaf |" in option_table.page()


def test_every_link_to_a_heading_finds_it():
    for page in [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]:
        for path, anchor in re.findall(r"\]\(([^)#]*)#([^)]+)\)", page.read_text(encoding="utf-8")):
            target = (page.parent / path if path else page).read_text(encoding="utf-8")
            headings = re.findall(r"^#+ (.*)", target.lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings], page


def test_every_source_file_that_the_manual_names_is_there():
    files = [
        path.as_posix()
        for top in ("core", "hal", "firmware", "tools", "host_tests")
        for path in (ROOT / top).rglob("*")
    ]
    for page in (ROOT / "docs").glob("*.md"):
        for name in re.findall(
            r"`([a-z_]+/[a-z_/]+\.(?:py|mjs))`", page.read_text(encoding="utf-8")
        ):
            assert any(file.endswith("/" + name) for file in files), (page.name, name)
