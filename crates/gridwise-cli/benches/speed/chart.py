"""Draws the README's chart from the ratios to the fastest peer that docs/speed.md reports."""

import re
from pathlib import Path

from matplotlib.figure import Figure

DOCS = Path(__file__).parents[4] / "docs"
# Each bar's words, the first cell of its row, and which of the row's ratios it shows.
BARS = [
    ("5,000 fills of a label image", "labels", 0),
    ("4,000 fills of one corner", "flood-it", 0),
    ("One fill of noise, 4096²", "noise", 0),
    ("One fill of line art, 4096²", "line-art", 0),
    ("One fill of line art in RGB", "line-art, RGB", 0),
    ("One fill of an upright snake", "upright snake, 4096²", 0),
    ("A floating range in a photograph", "floating", 0),
    ("One fill of a maze", "maze", 0),
    ("One fill of a blank image", "open", 0),
    ("A blank image, no shared cache", "open, cores apart", 0),
    ("Fills of real pictures, mean", "**all**", 2),
    ("Fills of real pictures, worst", "**all**", 3),
    ("Masks, against OpenCV, mean", "**all**", 4),
    ("Masks, against OpenCV, worst", "**all**", 5),
]


def main() -> None:
    page = (DOCS / "speed.md").read_text(encoding="utf-8")
    section = page.split("\n## Against OpenCV and IPP")[1].split("\n## ")[0]
    rows = {line.split("|")[1].strip(): line for line in section.splitlines() if line[:1] == "|"}
    found = [(re.findall(r"([\d.]+)×", rows[row])[place], words) for words, row, place in BARS]
    ratios, labels = zip(*sorted(found, key=lambda bar: float(bar[0])))

    figure = Figure(figsize=(8, 4.5), layout="constrained")
    axes = figure.subplots()
    lengths = [float(ratio) - 1 for ratio in ratios]
    colours = ["#3b6fb6" if length > 0 else "#c8553d" for length in lengths]
    bars = axes.barh(labels, lengths, left=1, color=colours)
    axes.bar_label(bars, [f"{ratio}×" for ratio in ratios], padding=4)
    axes.set(xscale="log", xlim=((1 + min(lengths)) / 2, 2 * max(lengths)))
    axes.set_xticks([1, 10, 100], ["1×", "10×", "100×"])
    axes.set_xlabel("Times as fast as the faster of OpenCV and IPP, from Python (log scale)")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(DOCS / "images" / "speed.png", dpi=100, metadata={"Software": None})


main()
