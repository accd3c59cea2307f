"""The folder that holds core/, hal/, firmware/ and tools/: a checkout or the installed package."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
