"""The real font, and our own symbols, for the page's sharp screen."""

import json

from tools.common import downloads
from tools.sim import symbols

_BODY, _LARGE = 500, 600  # weights, as in the font tables


def files() -> dict[str, bytes]:
    """Scripts that the font lacks, such as Chinese, are left to the browser's own fonts."""
    package = downloads.npm_package(downloads.FONT)
    ranges = json.loads((package / "unicode.json").read_bytes())
    found, faces = {}, []
    for subset, weight in [(subset, _BODY) for subset in ranges] + [("latin", _LARGE)]:
        name = f"fira-sans-condensed-{subset}-{weight}-normal.woff2"
        found[name] = (package / "files" / name).read_bytes()
        faces.append({"file": name, "weight": weight, "unicodeRange": ranges[subset]})
    lettering = {"faces": faces, "symbols": symbols.as_paths()}
    return found | {"lettering.json": json.dumps(lettering).encode()}
