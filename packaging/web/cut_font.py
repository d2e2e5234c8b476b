"""Cuts Quicksand down to what the game writes, as WOFF2.

usage: cut_font.py FONT SOURCES CATALOGUES OUTPUT

The font's licence reserves the name Quicksand for the whole font, so the result is renamed.
"""

import sys
from pathlib import Path

from fontTools import subset

FAMILY = "Snake Sans"
COPYRIGHT, LICENCE_ADDRESS = 0, 14
NAMES = {1: FAMILY, 2: "Bold", 4: f"{FAMILY} Bold", 6: "SnakeSans-Bold"}


def needed_characters(sources, catalogues):
    """The characters in the game's texts, and Western European letters for mazes' names."""
    paths = [*Path(sources).rglob("*.[ch]"), *Path(catalogues).glob("*.po")]
    text = "".join(path.read_text("utf-8") for path in paths)
    return {*range(0x20, 0x7F), *range(0xC0, 0x100), *map(ord, text)}


def main(font_path, sources, catalogues, output):
    options = subset.Options(flavor="woff2", hinting=False, layout_features=["kern", "liga"],
                             name_IDs=[COPYRIGHT, LICENCE_ADDRESS])
    options.drop_tables.append("FFTM")
    font = subset.load_font(font_path, options)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=needed_characters(sources, catalogues))
    cutter.subset(font)
    for number, name in NAMES.items():
        font["name"].setName(name, number, platformID=3, platEncID=1, langID=0x409)
    subset.save_font(font, output, options)


if __name__ == "__main__":
    main(*sys.argv[1:])
