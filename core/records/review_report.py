"""The review of a whole table, for a computer: as docs/commands.md has it, and as text."""

from typing import Any

from ..game_review import review_of
from ..timeline import Timeline


def of_the_table(timeline: Timeline[Any]) -> dict[str, Any]:
    players = []
    for seat, name in enumerate(timeline.game.names):
        review = review_of(timeline, seat)
        for _ in review.steps():
            pass
        findings = [
            dict(each.facts, kind=each.kind, title=each.title, text=each.text)
            for each in review.findings
        ]
        players.append(dict(review.figures, name=name, findings=findings))
    return {"game": timeline.game.NAME, "players": players}


def as_text(review: dict[str, Any]) -> str:
    paragraphs = []
    for player in review["players"]:
        lines = [f"  {each['title']}: {each['text']}" for each in player["findings"]]
        paragraphs.append("\n".join([player["name"]] + (lines or ["  Nothing stands out."])))
    return "\n\n".join(paragraphs)
