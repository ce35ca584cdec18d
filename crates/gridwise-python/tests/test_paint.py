"""`gridwise paint` on files that Pillow and tifffile write: all is kept, or else named."""

import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import tifffile
from PIL import Image, ImageCms, ImageOps, PngImagePlugin

PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
SQUARE = np.s_[2:8, 3:9]


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(source, result, *flags):
    command = [sys.executable, "-m", "gridwise", "--lang=en", "paint", source, "-o", result, *flags]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def paint(source, result, *flags, code=0):
    """Returns what is said besides the count."""
    done = run(source, result, *flags)
    assert done.returncode == code, done.stderr
    return "".join(line for line in done.stderr.splitlines(True) if "changed" not in line)


def samples(dtype="u1", *bands, levels=200):
    """Noise from 1, around a square of zeros."""
    image = np.random.default_rng(1).integers(1, levels, (37, 41, *bands)).astype(dtype)
    image[SQUARE] = 0
    return image


def painted(image, value, bands=...):
    image = image.copy()
    image[(*SQUARE, bands)] = value
    return image


def indexed(entries):
    image = Image.fromarray(samples(levels=entries))
    image.putpalette([level for n in range(entries) for level in (n, 255 - n, 9)])
    return image


LAYOUTS = [
    {},
    {"byteorder": ">", "rowsperstrip": 5, "compression": "zlib"},
    {"tile": (16, 32), "bigtiff": True},
    {"tile": (16, 16), "planarconfig": "separate", "compression": "zlib"},
]


@pytest.mark.parametrize("layout", LAYOUTS, ids=str)
@pytest.mark.parametrize("dtype", ["u1", "i2", "u4", "i8", "f2", "f4"])
def test_a_tiff_goes_back_as_it_came(dtype, layout):
    image = samples(dtype, 5)
    order = (2, 0, 1) if "planarconfig" in layout else (0, 1, 2)
    tags = [(33550, "d", 3, (0.5, 0.5, 0.0)), (42113, "s", 0, "-1"), (65000, "H", 3, (1, 2, 3))]
    tifffile.imwrite(
        "in.tif",
        image.transpose(order),
        photometric="rgb",
        extrasamples=[0, 0],
        resolution=(300, 150),
        description="a scan",
        metadata=None,
        extratags=tags,
        predictor="compression" in layout and dtype in ("u1", "i2", "u4"),
        **{"planarconfig": "contig", **layout},
    )
    assert paint("in.tif", "out.tif", "--at", "5,5=red") == ""
    white = 1 if dtype[0] == "f" else np.iinfo(dtype).max
    with tifffile.TiffFile("in.tif") as before, tifffile.TiffFile("out.tif") as after:
        assert np.array_equal(after.asarray(), painted(image, white, 0).transpose(order))
        assert (after.byteorder, after.is_bigtiff) == (before.byteorder, before.is_bigtiff)
        for tag in before.pages[0].tags:
            if not tag.name.endswith(("Offsets", "ByteCounts")):
                assert after.pages[0].tags[tag.code].value == tag.value, tag.name


@pytest.mark.parametrize(
    ("mode", "compression"),
    [("1", name) for name in ("group3", "group4", "tiff_ccitt", "packbits")]
    + [(mode, "tiff_lzw") for mode in ("L", "LA", "P", "CMYK", "F")],
)
def test_a_tiff_keeps_its_compression_and_its_mode(mode, compression):
    image = indexed(200) if mode == "P" else Image.fromarray(samples())
    image = image.point(lambda level: 255 * (level > 0)) if mode == "1" else image
    predictor = {"L": {317: 2}, "F": {317: 3}}.get(mode, {})
    image.convert(mode).save("in.tif", compression=compression, tiffinfo=predictor)
    assert paint("in.tif", "out.tif", "--at", "5,5=white") == ""
    before, after = Image.open("in.tif"), Image.open("out.tif")
    assert (after.mode, after.info["compression"]) == (mode, compression)
    changed = np.asarray(before) != np.asarray(after)
    assert np.array_equal(changed.reshape(37, 41, -1).any(-1), samples() == 0)
    assert mode == "F" or after.convert("RGB").getpixel((5, 5)) == (255, 255, 255)


def test_inks_that_look_alike_are_one_colour():
    blacks, grey, white = [[0, 0, 0, 255], [255, 255, 255, 0]], [0, 0, 0, 128], [0, 0, 0, 0]
    tifffile.imwrite("in.tif", np.uint8([[*blacks, grey, *blacks]]), photometric="separated")
    assert paint("in.tif", "out.tif", "--at", "0,0=white") == ""
    assert tifffile.imread("out.tif").tolist() == [[white, white, grey, *blacks]]


def test_a_tiff_whose_bits_are_reversed():
    Image.fromarray(samples() > 0).save("in.tif", compression="group4", tiffinfo={266: 2})
    assert paint("in.tif", "out.tif", "--at", "5,5=white") == ""
    assert np.asarray(Image.open("out.tif")).all()


def test_overviews_are_no_pages_but_slices_are():
    with tifffile.TiffWriter("map.tif") as file:
        file.write(samples(), metadata=None)
        file.write(samples()[::2, ::2], subfiletype=1, metadata=None)
    assert "overviews" in paint("map.tif", "map.tif", "--at", "5,5=7")
    assert np.array_equal(tifffile.imread("map.tif"), painted(samples(), 7))
    tifffile.imwrite("stack.tif", np.stack([samples()] * 3), imagej=True, truncate=True)
    assert "more than one page" in paint("stack.tif", "out.tif", "--at", "5,5=7", code=2)


def test_a_band_is_dropped_only_with_a_warning_and_never_from_the_input():
    tifffile.imwrite("in.png", samples("u1", 4), photometric="rgb", extrasamples=[0], metadata=None)
    assert "1 extra band is dropped" in paint("in.png", "out.png", "--at", "5,5=red")
    assert "would lose" in paint("in.png", "./in.png", "--at", "5,5=red", code=2)
    assert np.array_equal(tifffile.imread("in.png"), samples("u1", 4))


@pytest.mark.parametrize("entries", [2, 16, 200])
@pytest.mark.parametrize("extension", ["png", "gif", "bmp", "tif"])
def test_a_palette_keeps_its_indices(extension, entries):
    source, result = f"in.{extension}", f"out.{extension}"
    indexed(entries).save(source, optimize=False)
    before = np.asarray(Image.open(source))
    assert paint(source, result, "--at", "5,5=1") == ""
    assert np.array_equal(Image.open(result), painted(before, 1))
    assert paint(source, result, "--at", "5,5=red") == ""
    after = Image.open(result)
    assert np.array_equal(after, painted(before, after.getpixel((5, 5))))
    assert after.convert("RGB").getpixel((5, 5)) == (255, 0, 0)
    assert "from 0 to" in paint(source, result, "--at", "5,5=256", code=2)


def test_labels_of_one_colour_are_told_apart_by_number():
    image = Image.fromarray(samples(levels=4))
    image.putpalette([0, 0, 0] * 4)
    image.save("in.png")
    paint("in.png", "out.png", "--at", "5,5=3")
    assert np.array_equal(Image.open("out.png"), painted(samples(levels=4), 3))


@pytest.mark.parametrize(("extension", "words"), [("gif", "nearest"), ("bmp", "indices")])
def test_a_full_palette_changes_no_other_pixel(extension, words):
    image = indexed(256)
    image.putdata([0] * 3 + list(range(1, 256)) + [0], 1)
    image.save(f"in.{extension}", optimize=False)
    assert words in paint(f"in.{extension}", f"out.{extension}", "--at", "0,0=red")
    after, before = (
        np.asarray(im.convert("RGB")) for im in (Image.open(f"out.{extension}"), image)
    )
    assert (after != before).any(-1).sum() == 3


def test_a_pgm_keeps_its_maxval_and_its_comment(tmp_path):
    (tmp_path / "in.pgm").write_bytes(b"P2\n# labels\n3 1 5\n0 1 4\n")
    for colour, level, words in ("white", 5, ""), ("2", 2, ""), ("gray", 3, "nearest"):
        said = paint("in.pgm", "out.pgm", "--at", f"0,0={colour}")
        assert words in said if words else said == ""
        assert (tmp_path / "out.pgm").read_bytes() == b"P5\n# labels\n3 1\n5\n%c\1\4" % level
    assert "up to 5 now go up to 255" in paint("in.pgm", "out.png", "--at", "0,0=2")


def test_a_key_is_read_in_its_depth():
    # Pillow writes 255 for a transparent white of one bit.
    Image.fromarray(samples() == 0).save("in.png", transparency=255)
    paint("in.png", "out.png", "--at", "5,5=white")
    after = np.asarray(Image.open("out.png").convert("LA"))
    assert np.array_equal(after[..., 0] == 255, samples() == 0)
    assert (after[..., 1] == 255).all()


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("extension", ["jpg", "webp", "tif", "png"])
def test_a_position_is_where_a_viewer_shows_it(extension, orientation):
    exif = Image.Exif()
    exif[274], exif[271] = orientation, "a maker"
    source = f"in.{extension}"
    quarters = np.kron([[0, 80], [160, 240]], np.ones((16, 24))).astype("u1")
    Image.fromarray(quarters).convert("RGB").save(source, exif=exif, lossless=True)
    expected = np.array(ImageOps.exif_transpose(Image.open(source)).convert("L"), int)
    expected[: len(expected) // 2, : expected.shape[1] // 2] = 40
    for result in f"out.{extension}", "other.png":
        paint(source, result, "--at", "0,0=#282828", "--tolerance", "20")
        assert abs(ImageOps.exif_transpose(Image.open(result)).convert("L") - expected).max() < 9
    assert Image.open(f"out.{extension}").getexif()[271] == "a maker"


def test_a_webp_whose_exif_came_from_a_jpeg(tmp_path):
    exif = Image.Exif()
    exif[274] = 6
    # Pillow takes one prefix off.
    Image.fromarray(samples()).save("in.webp", exif=b"Exif\0\0" + exif.tobytes(), lossless=True)
    assert b"Exif\0\0" in (tmp_path / "in.webp").read_bytes()
    paint("in.webp", "out.png", "--at", "0,0=red")
    assert Image.open("out.png").size == (37, 41)


def test_a_jpeg_with_stray_bytes_keeps_its_segments(tmp_path):
    Image.fromarray(samples("u1", 3)).save(
        "in.jpg", comment="mine", icc_profile=PROFILE, dpi=(300, 72)
    )
    stray = (tmp_path / "in.jpg").read_bytes().replace(b"\xff\xdb", b"junk\xff\xdb", 1)
    (tmp_path / "in.jpg").write_bytes(stray)
    assert paint("in.jpg", "in.jpg", "--at", "5,5=red").count("warning") == 1
    info = Image.open("in.jpg").info
    assert (info["comment"], info["icc_profile"], info["dpi"]) == (b"mine", PROFILE, (300, 72))


@pytest.mark.parametrize(
    ("extension", "lost"),
    [
        *[("png", []), ("tif", ["comments"]), ("bmp", ["comments"]), ("jpg", ["comments"])],
        *[("webp", ["comments", "resolution"]), ("ppm", ["comments", "resolution", "profile"])],
    ],
)
def test_another_format_takes_what_it_can_and_names_the_rest(extension, lost):
    text = PngImagePlugin.PngInfo()
    text.add_text("Title", "mine")
    Image.fromarray(samples("u1", 3)).save(
        "in.png", icc_profile=PROFILE, dpi=(300, 300), pnginfo=text
    )
    said = paint("in.png", f"out.{extension}", "--at", "5,5=red")
    assert [word for word in ("comments", "resolution", "profile") if word in said] == lost
    if "resolution" not in lost:
        assert np.allclose(np.array(Image.open(f"out.{extension}").info["dpi"], float), 300, 0.001)


@pytest.mark.parametrize("ome", [True, False])
def test_a_description_of_bands_that_have_changed_is_dropped(ome):
    tifffile.imwrite("in.tif", samples(), ome=ome)
    assert "description" in paint("in.tif", "out.tif", "--at", "4,4=red")
    with tifffile.TiffFile("out.tif") as result:
        assert result.pages[0].description == ""


def test_rescaled_measurements_are_named():
    tifffile.imwrite("in.tif", samples("i2"))
    assert "stored samples" in paint("in.tif", "out.png", "--at", "4,4=white")


def test_a_label_is_not_rounded():
    tifffile.imwrite("in.tif", samples("f2"))
    assert "cannot hold" in paint("in.tif", "out.tif", "--at", "4,4=2049", code=2)


def test_a_gif_keeps_its_delay():
    indexed(9).save("in.gif", duration=500)
    assert paint("in.gif", "out.gif", "--at", "4,4=red") == ""
    assert Image.open("out.gif").info["duration"] == 500


@pytest.mark.parametrize(("dtype", "name"), [("u2", "in.png"), ("i2", "in.tif"), ("u1", "in.pgm")])
def test_a_tolerance_beside_bare_numbers_is_in_the_samples_own_units(dtype, name):
    labels = np.arange(200, dtype=dtype).reshape(1, 200)
    if name == "in.tif":
        tifffile.imwrite(name, labels)
    elif name == "in.pgm":
        Path(name).write_bytes(b"P5 200 1 220\n" + labels.tobytes())
    else:
        Image.fromarray(labels).save(name)
    assert re.search(r"\b2 pixels", run(name, name, "--at", "0,0=210", "--tolerance", "1").stderr)


@pytest.mark.parametrize("level", [0, 255])
def test_a_nearly_transparent_pixel_is_near_a_transparent_one(level):
    image = np.zeros((20, 20, 4), "u1")
    image[:5] = level, level, level, 2
    Image.fromarray(image).save("in.png")
    paint("in.png", "out.png", "--at", "9,9=blue", "--tolerance", "10")
    assert Image.open("out.png").convert("RGBA").getcolors() == [(400, (0, 0, 255, 255))]


def disc():
    """How much of each pixel a blurred disc covers."""
    return np.clip((20 - np.hypot(*np.indices((60, 60)) - 29.7)) / 2, 0, 1)[..., None]


@pytest.mark.parametrize("colour", ["tomato", "transparent", "#ff634780"])
@pytest.mark.parametrize(
    ("mode", "name", "tolerance"),
    [
        ("L", "a.png", 0),
        ("P", "a.png", 0),
        ("RGBA", "a.png", 30),
        ("LA", "a.tif", 30),
        ("RGB", "a.bmp", 0),
    ],
)
def test_soft_gets_the_depth_that_its_blends_need(mode, name, tolerance, colour):
    grey = Image.fromarray(np.rint(255 - 215 * disc()[..., 0]).astype("u1"))
    grey.convert(mode).save(name)
    paint(name, "out.png", f"--at=edge={colour}", f"--tolerance={tolerance}", "--soft")
    alpha = {"tomato": 1, "transparent": 0}.get(colour, 0.5)
    found = np.asarray(Image.open("out.png").convert("RGBA"))
    truth = disc() * 40 + (1 - disc()) * alpha * np.array([255, 99, 71])
    assert abs(found[..., :3] * (found[..., 3:] / 255) - truth).max() <= 3
    assert abs(found[..., 3:] - 255 * (disc() + (1 - disc()) * alpha)).max() <= 3


def test_soft_deepens_a_grey_of_few_levels_and_takes_a_bare_number():
    Path("a.pgm").write_text("P2 7 1 15 15 15 14 10 0 0 0\n")
    paint("a.pgm", "out.png", "--at=0,0=5", "--tolerance=1", "--soft")
    assert np.asarray(Image.open("out.png").convert("L")).tolist() == [[85, 85, 79, 57, 0, 0, 0]]


def test_match_chooses_the_colour_to_measure_from():
    Path("a.pgm").write_text("P2 4 1 255 10 20 30 10\n")
    for flags, expected in [
        (["--at=0,0=7", "--match=20", "--tolerance=10"], [7, 7, 7, 7]),
        (["--at=0,0=7", "--match=20"], [10, 20, 30, 10]),
        (["--at=edge=7", "--match=#1e1e1e", "--floating"], [10, 20, 7, 10]),
    ]:
        paint("a.pgm", "out.png", *flags)
        assert np.asarray(Image.open("out.png")).tolist() == [expected]
