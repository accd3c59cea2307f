"""The site's page of images to download."""

from html import escape
from pathlib import Path
from urllib.parse import quote

from tools.image import uf2

PAGE = "images.html"
LINK = f'<a href="{PAGE}">For a Pico</a>'
_TEMPLATE = """<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Tallygrove for a Pico</title>
    <link rel="icon" href="icon-192.png" />
    <style>
      body {{ max-width: 36em; margin: auto; padding: 1em; background: #101c16; color: #f7f1de; }}
      body {{ font: 17px/1.5 system-ui, sans-serif; }}
      a {{ color: #ffd74a; }}
      li {{ margin: 0.8em 0; }}
    </style>
  </head>
  <body>
    <h1>Tallygrove for a Pico</h1>
    <p>Download the file for your board. Hold BOOTSEL (X on a PicoSystem) while you plug the board
      in, and copy the file onto the drive that appears. Updating is the same, and keeps your games.
    </p>
    <ul>{items}</ul>
    <p>It replaces the program that is on the board. Each file holds MicroPython and TinyUSB (MIT
      licence), the Pico SDK and littlefs (BSD), and <a href="font-licence.txt">the font</a>.</p>
    <p><a href="./">Back to the handheld</a></p>
  </body>
</html>
"""


def page(images: list[Path]) -> bytes:
    items = [
        f'<li><a href="{quote(file.name)}" download>{escape(file.name)}</a><br />'
        f"for an {(chip := uf2.read(file)[1]).name.upper()}, as in a {chip.boards}</li>"
        for file in images
    ]
    return _TEMPLATE.format(items="".join(items)).encode()
