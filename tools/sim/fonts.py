"""The real font, and our own symbols, for the page's sharp screen."""

import json

from tools.common import downloads
from tools.sim import symbols

_BODY, _LARGE = 500, 600  # The font tables have these weights too.


def files() -> dict[str, bytes]:
    """Returns the font's files. Scripts that it lacks, such as Chinese, use the browser's fonts."""
    package = downloads.npm_package(downloads.FONT)
    ranges = json.loads((package / "unicode.json").read_bytes())
    found, faces = {}, []
    for subset, weight in [(subset, _BODY) for subset in ranges] + [("latin", _LARGE)]:
        name = f"fira-sans-condensed-{subset}-{weight}-normal.woff2"
        found[name] = (package / "files" / name).read_bytes()
        faces.append({"file": name, "weight": weight, "unicodeRange": ranges[subset]})
    lettering = {"faces": faces, "symbols": symbols.as_paths()}
    return found | {"lettering.json": json.dumps(lettering).encode()}
