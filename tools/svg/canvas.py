"""A few SVG shapes in the device's palette, on a page that grows to hold them."""

from xml.etree import ElementTree

from hal.palette import NIGHT, RGB


def _colour(index: int) -> str:
    return "#" + RGB[3 * index : 3 * index + 3].hex()


class Canvas:
    def __init__(self) -> None:
        self._root = ElementTree.Element("svg", xmlns="http://www.w3.org/2000/svg")
        self.right = self.bottom = 0.0
        self._add("rect", 0, 0, width="100%", height="100%", fill=_colour(NIGHT))

    def _add(self, tag: str, right: float, bottom: float, **values: object) -> ElementTree.Element:
        self.right, self.bottom = max(self.right, right), max(self.bottom, bottom)
        attributes = {key.replace("_", "-"): str(value) for key, value in values.items()}
        return ElementTree.SubElement(self._root, tag, attributes)

    def box(
        self, x: float, y: float, width: float, height: float, colour: int, radius: int = 0
    ) -> None:
        size = {"width": width, "height": height}
        self._add("rect", x + width, y + height, x=x, y=y, rx=radius, fill=_colour(colour), **size)

    def disc(self, x: float, y: float, radius: float, colour: int) -> None:
        self._add("circle", x + radius, y + radius, cx=x, cy=y, r=radius, fill=_colour(colour))

    def line(self, points: list[tuple[float, float]], colour: int, width: int) -> None:
        joined = " ".join(f"{x},{y}" for x, y in points)
        self._add(
            "polyline", 0, 0, points=joined, fill="none", stroke=_colour(colour), stroke_width=width
        )

    def text(
        self,
        text: str,
        x: float,
        y: float,
        colour: int,
        anchor: str = "middle",
        monospace: bool = False,
    ) -> None:
        """Adds text that is centred vertically on y."""
        right = x + len(text) * (8.6 if anchor == "start" else 4.3)
        element = self._add(
            "text", right, y + 8, x=x, y=y + 5, fill=_colour(colour), text_anchor=anchor
        )
        element.set(
            "style", f"font: 14px {'monospace' if monospace else 'sans-serif'}; white-space: pre"
        )
        # XML allows neither character.
        element.text = text.replace("\ufffe", "?").replace("\uffff", "?")

    def finish(self) -> str:
        width, height = round(self.right + 20), round(self.bottom + 20)
        self._root.attrib |= {
            "width": str(width),
            "height": str(height),
            "viewBox": f"0 0 {width} {height}",
        }
        return ElementTree.tostring(self._root, encoding="unicode") + "\n"
