"""Remakes the pictures' Hangul font, with just the syllables of the replay's Korean catalogue.

Its source is Pretendard 1.3.9, which is under the licence in OFL.txt. In an empty folder:

    pip install fonttools
    npm pack pretendard@1.3.9 && tar xzf pretendard-1.3.9.tgz
    python PATH/TO/subset.py package/dist/public/static/alternative/Pretendard-Bold.ttf
"""

import argparse
from pathlib import Path

from fontTools import subset

HERE = Path(__file__).resolve().parent
CATALOGUE = HERE.parents[1] / "gridwise-messages/locales/ko/replay.ftl"

# The licence reserves the name Pretendard, so a subset must have another.
POSTSCRIPT_NAME = "GridwiseHangul-Bold"
# By their numbers in the name table: family, style, identifier, full name and PostScript name.
NEW_NAMES = {
    1: "Gridwise Hangul",
    2: "Bold",
    3: POSTSCRIPT_NAME,
    4: "Gridwise Hangul Bold",
    6: POSTSCRIPT_NAME,
}
# Copyright, version, maker, designers, licence and the licence's address.
KEPT_NAMES = [0, 5, 8, 9, 13, 14]
# A name's platform, encoding and language.
WINDOWS_UNICODE_ENGLISH = (3, 1, 0x409)


def syllables() -> str:
    text = CATALOGUE.read_text(encoding="utf-8")
    return "".join(sorted({letter for letter in text if "가" <= letter <= "힣"}))


def remake(source: Path, target: Path) -> None:
    # Pictures are drawn a glyph at a time, with no hinting or shaping.
    options = subset.Options(hinting=False, layout_features=[], name_IDs=KEPT_NAMES)
    options.drop_tables += ["GDEF", "GPOS", "GSUB"]
    font = subset.load_font(str(source), options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=syllables())
    subsetter.subset(font)
    for number, name in NEW_NAMES.items():
        font["name"].setName(name, number, *WINDOWS_UNICODE_ENGLISH)
    subset.save_font(font, str(target), options)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("source", type=Path, help="Pretendard-Bold.ttf")
    target = HERE / f"{POSTSCRIPT_NAME}.ttf"
    remake(parser.parse_args().source, target)
    print(f"{target.name}: {len(syllables())} syllables in {target.stat().st_size} bytes")


if __name__ == "__main__":
    main()
