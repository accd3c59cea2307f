"""The sources of MicroPython, the Pico SDK and TinyUSB, from Debian's packages, in the cache."""

import hashlib
import os
import platform
import subprocess
import sys
from pathlib import Path

from tools.common import downloads
from tools.common.errors import ToolError

MICROPYTHON = "1.25.0"
MIRROR_SETTING = "TALLYGROVE_DEBIAN_MIRROR"
LICENCE = "copyright"  # Each library gets its package's file of this name.
_SUITE = "trixie"
# Each package has what apt-get is asked for, the file that this gives, and its SHA-256.
_TARBALL = (
    ("source", "--download-only", "micropython"),
    f"micropython_{MICROPYTHON}+ds.orig.tar.xz",
    "7b25be99a502f070b2de81dafc08da7051d992325d6e67daa9045a918fffdbea",
)
_LIBRARIES = {
    "pico-sdk": (
        ("download", "pico-sdk-source=2.1.1-1"),
        "pico-sdk-source_2.1.1-1_all.deb",
        "507a3ca37636641bc90239d7c04dc9dc28c5008087a8162102ea94d2273153d3",
    ),
    "tinyusb": (
        ("download", "tinyusb-source=0.18.0+dfsg-1"),
        "tinyusb-source_0.18.0+dfsg-1_all.deb",
        "01ce2c645df68f14a8a7dcfc8fb355713152543757955820479a87949a61154e",
    ),
}
Package = tuple[tuple[str, ...], str, str]


def _mirrors() -> list[str]:
    """Returns where this system gets its own Debian packages."""
    if os.environ.get(MIRROR_SETTING):
        return [os.environ[MIRROR_SETTING]]
    system = platform.freedesktop_os_release()
    suites = (system.get("VERSION_CODENAME"), "oldstable", "stable", "testing", "unstable", "sid")
    listing = ["apt-get", "indextargets", "--no-release-info", "--format", "$(RELEASE) $(REPO_URI)"]
    lines = subprocess.run(listing, capture_output=True, text=True).stdout.splitlines()
    found = {uri for suite, _, uri in (line.partition(" ") for line in lines) if suite in suites}
    if system["ID"] != "debian" or not found:
        raise ToolError(
            "the image's sources are Debian's packages, and this system has no Debian mirror:"
            f" set {MIRROR_SETTING} to the address of one, or build in a Debian container"
        )
    return sorted(found)


class _Apt:
    """apt-get with lists of its own, so that it needs no root and changes nothing else."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        (folder / "lists/partial").mkdir(parents=True)
        # An older system lacks this suite's keys. Our checksums stand in for its signature.
        lines = [
            f"{kind} [trusted=yes] {mirror} {_SUITE} main\n"
            for mirror in _mirrors()
            for kind in ("deb", "deb-src")
        ]
        (folder / "sources.list").write_text("".join(lines))
        (folder / "apt.conf").write_text(
            "#clear APT::Update;\n"  # The system's own hooks expect root.
            'APT::Default-Release "";\n'
            f'Dir::Etc::sourcelist "{folder}/sources.list";\n'
            'Dir::Etc::sourceparts "-";\n'
            f'Dir::State::lists "{folder}/lists";\n'
            f'Dir::Cache "{folder}/cache";\n'
        )
        self._run("update")  # It may fail harmlessly, where one mirror lacks the suite.

    def _run(self, *words: str) -> str:
        command = ["apt-get", "-qq", "-c", "apt.conf", *words]
        return subprocess.run(command, cwd=self._folder, capture_output=True, text=True).stderr

    def fetch(self, package: Package) -> Path:
        words, name, sha256 = package
        said, file = self._run(*words), self._folder / name
        if not file.exists():
            raise ToolError(
                f"could not fetch {name}; check the network, or set {MIRROR_SETTING} to a mirror"
                f" that has Debian {_SUITE}: {' '.join(said.split())[:200]}"
            )
        if hashlib.sha256(file.read_bytes()).hexdigest() != sha256:
            raise ToolError(f"{name} does not have the expected checksum")
        return file


def _fetch(scratch: Path) -> Path:
    print("Fetching the sources of MicroPython, the Pico SDK and TinyUSB ...", file=sys.stderr)
    apt, tree = _Apt(scratch), scratch / "micropython"
    tree.mkdir()
    unpack = ["tar", "--extract", "--no-same-owner", "--strip-components=1", "--file"]
    subprocess.run([*unpack, apt.fetch(_TARBALL)], cwd=tree, check=True)
    for library, package in _LIBRARIES.items():
        subprocess.run(["dpkg-deb", "--extract", apt.fetch(package), scratch], check=True)
        (scratch / "usr/src" / library).replace(tree / "lib" / library)
        papers = scratch / f"usr/share/doc/{library}-source/copyright"
        papers.replace(tree / "lib" / library / LICENCE)
    return tree


def tree() -> Path:
    """Returns MicroPython's source as it came, with the other two in its lib/."""
    checksums = "".join(package[2][:4] for package in (_TARBALL, *_LIBRARIES.values()))
    return downloads.fetched(f"image-sources-{checksums}", _fetch)
