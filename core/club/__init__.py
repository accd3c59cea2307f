"""Who plays, and who is best: the figures of docs/club.md, from games that count."""
