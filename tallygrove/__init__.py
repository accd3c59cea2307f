"""The installed package: `tallygrove.core` is the rules as a library."""

from pathlib import Path

_HERE = Path(__file__).resolve().parent

# A wheel holds core/, hal/, firmware/ and tools/ in this folder; a checkout has them beside it.
_ROOT = _HERE if (_HERE / "core").is_dir() else _HERE.parent
__path__ = list({str(_HERE): None, str(_ROOT): None})
