"""`gridwise paint` leaves no copy of what it painted over, and keeps the rest."""

import base64
import hashlib
import io
import re
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
import tifffile
from PIL import Image, PngImagePlugin
from test_paint import in_a_folder_of_its_own, paint, samples  # noqa: F401

PICTURE = Image.fromarray(samples("u1", 3))
COVER = "--at", "5,5=white", "--tolerance", "255"
CREDIT = b"(c) The Owner"
REMOVED = "removed, since they were made from the picture"
XMP_NAME = b"http://ns.adobe.com/xap/1.0/\0"


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


THUMBNAIL = saved(PICTURE, "jpeg")
# From the middle of its pixels, so that a cut header does not pass for a cut picture.
TRACE = THUMBNAIL[-90:-42]
IN_BASE64 = base64.b64encode(THUMBNAIL)


def exif():
    def directory(entries, link):
        rows = b"".join(struct.pack("<HHII", *entry) for entry in entries)
        return struct.pack("<H", len(entries)) + rows + struct.pack("<I", link)

    first = directory([(33432, 2, len(CREDIT) + 1, 56)], 26)
    second = directory([(513, 4, 1, 57 + len(CREDIT)), (514, 4, 1, len(THUMBNAIL))], 0)
    return b"II*\0\x08\0\0\0" + first + second + CREDIT + b"\0" + THUMBNAIL


def xmp(
    picture=b"<xmp:Thumbnails><rdf:li><xmpGImg:image>%b</xmpGImg:image></rdf:li></xmp:Thumbnails>",
):
    lines = b"&#xA;".join(IN_BASE64[at : at + 72] for at in range(0, len(IN_BASE64), 72))
    return b"<x:xmpmeta>%b<dc:rights>%b</dc:rights></x:xmpmeta>" % (picture % lines, CREDIT)


def photoshop():
    def resource(number, data):
        return b"8BIM" + struct.pack(">HHI", number, 0, len(data)) + data + bytes(len(data) % 2)

    caption = b"\x1c\x02\x74" + struct.pack(">H", len(CREDIT)) + CREDIT
    return resource(1036, bytes(28) + THUMBNAIL) + resource(1028, caption)


def jpeg_with(*segments):
    plain = saved(PICTURE, "jpeg", quality=90)
    added = (
        bytes([255, 0xE0 + n]) + struct.pack(">H", len(data) + 2) + data for n, data in segments
    )
    return plain[:20] + b"".join(added) + plain[20:]


def png_with(keyword, text, add=PngImagePlugin.PngInfo.add_text):
    info = PngImagePlugin.PngInfo()
    add(info, keyword, text, zip=True)
    return saved(PICTURE, "png", pnginfo=info)


def png_profile(name, data):
    return png_with(f"Raw profile type {name}", f"\n{name}\n{len(data):8}\n{data.hex()}\n")


def tiff_with(*tags):
    file = io.BytesIO()
    tifffile.imwrite(file, np.asarray(PICTURE), extratags=[(n, 7, len(it), it) for n, it in tags])
    return file.getvalue()


def gif_with_xmp():
    plain = saved(PICTURE, "gif")
    # XMP is not cut into blocks. This ramp brings a reader that thinks so to its end.
    ramp = bytes([1, *range(255, -1, -1), 0])
    return plain[:-1] + b"\x21\xff\x0bXMP DataXMP" + xmp() + ramp + b";"


def legible(name):
    """The file, and all in it that is deflated or in hexadecimal."""
    data = Path(name).read_bytes()
    for start in re.finditer(rb"\0(?=\x78[\x01\x5e\x9c\xda])", data):
        try:
            data += zlib.decompressobj().decompress(data[start.end() :])
        except zlib.error:
            continue
    digits = re.findall(rb"\d\n((?:[0-9a-f]{2}\n?){8,})", data)
    return data + b"".join(bytes.fromhex(it.decode()) for it in digits)


def shows_the_old_picture(name):
    data = legible(name)
    return TRACE in data or IN_BASE64[72 * 12 : 72 * 13] in data


FILES = {
    "exif.png": lambda: saved(PICTURE, "png", exif=exif()),
    "exif.jpg": lambda: jpeg_with((1, b"Exif\0\0" + exif())),
    "exif.webp": lambda: saved(PICTURE, "webp", exif=exif(), lossless=True),
    "exif-profile.png": lambda: png_profile("exif", b"Exif\0\0" + exif()),
    "xmp.png": lambda: png_with("XML:com.adobe.xmp", xmp(), PngImagePlugin.PngInfo.add_itxt),
    "xmp.jpg": lambda: jpeg_with((1, XMP_NAME + xmp())),
    "xmp.webp": lambda: saved(PICTURE, "webp", xmp=xmp(), lossless=True),
    "xmp.tif": lambda: tiff_with((700, xmp())),
    "xmp.gif": gif_with_xmp,
    "xmp-profile.png": lambda: png_profile("xmp", xmp()),
    "xmp-attribute.jpg": lambda: jpeg_with((1, XMP_NAME + xmp(b'<rdf:li GImage:Data="%b"/>'))),
    "photoshop.jpg": lambda: jpeg_with((13, b"Photoshop 3.0\0" + photoshop())),
    "photoshop-split.jpg": lambda: jpeg_with(
        *((13, b"Photoshop 3.0\0" + half) for half in (photoshop()[:99], photoshop()[99:]))
    ),
    "photoshop.tif": lambda: tiff_with((34377, photoshop())),
    "photoshop-profile.png": lambda: png_profile("8bim", photoshop()),
}


@pytest.mark.parametrize("name", FILES)
def test_a_thumbnail_is_cut_out_and_named_and_the_credit_stays(name):
    Path(name).write_bytes(FILES[name]())
    assert shows_the_old_picture(name)
    assert REMOVED in paint(name, name, *COVER)
    assert not shows_the_old_picture(name)
    assert CREDIT in legible(name)
    assert np.asarray(Image.open(name).convert("RGB")).min() > 250
    assert REMOVED not in paint(name, name, "--at", "0,0=black")


@pytest.mark.parametrize("kind", ["jpeg", "png", "gif", "webp", "bmp"])
@pytest.mark.parametrize("name", ["in.jpg", "in.tif"])
def test_a_picture_in_private_data_may_be_a_preview_or_someones_work(name, kind):
    picture = saved(PICTURE, kind)
    data = b"GIF89a is one format that this maker may write here\0" + picture + CREDIT
    before = jpeg_with((5, data)) if name == "in.jpg" else tiff_with((65001, data))
    Path(name).write_bytes(before)
    assert "private data" in paint(name, f"copy-{name}", *COVER)
    assert data.replace(picture, bytes(len(picture))) in Path(f"copy-{name}").read_bytes()
    assert "would lose" in paint(name, name, *COVER, code=2)
    assert Path(name).read_bytes() == before


def test_the_rest_of_a_long_xmp_is_still_found_by_its_digest():
    rest = xmp()
    digest = hashlib.md5(rest).hexdigest().upper().encode()
    more = b"http://ns.adobe.com/xmp/extension/\0"
    pieces = [
        (1, more + digest + struct.pack(">II", len(rest), at) + rest[at : at + 500])
        for at in range(0, len(rest), 500)
    ]
    first = XMP_NAME + b'<a xmpNote:HasExtendedXMP="%b"/>' % digest
    Path("in.jpg").write_bytes(jpeg_with((1, first), *pieces))
    assert REMOVED in paint("in.jpg", "out.jpg", *COVER)
    first, *pieces = (data for name, data in Image.open("out.jpg").applist if name == "APP1")
    rest = b"".join(piece[len(more) + 40 :] for piece in pieces)
    assert rest.strip() == b"<x:xmpmeta><dc:rights>%b</dc:rights></x:xmpmeta>" % CREDIT
    digest = hashlib.md5(rest).hexdigest().upper().encode()
    assert all(digest in segment for segment in (first, *pieces))


def tiff_with_a_mask():
    file = io.BytesIO()
    with tifffile.TiffWriter(file) as writer:
        writer.write(np.asarray(PICTURE), metadata=None)
        writer.write(samples() > 0, subfiletype=4, photometric="mask", metadata=None)
    return file.getvalue()


WORK = {
    "layers.tif": lambda: tiff_with((37724, b"Adobe Photoshop Document Data Block\0" + TRACE)),
    "layers.png": lambda: png_with("mxfile", IN_BASE64.decode()),
    "mask.tif": tiff_with_a_mask,
}


@pytest.mark.parametrize("name", WORK)
def test_layers_and_masks_are_left_out_of_a_copy_and_never_out_of_the_input(name):
    Path(name).write_bytes(WORK[name]())
    assert Path(name).stem in paint(name, f"copy-{name}", *COVER)
    assert not shows_the_old_picture(f"copy-{name}")
    assert "would lose" in paint(name, name, *COVER, code=2)
    assert Path(name).read_bytes() == WORK[name]()


def test_statistics_go_and_a_maps_other_data_stays():
    gdal = '<GDALMetadata><Item name="STATISTICS_MAXIMUM">199</Item><Item name="UNIT">m</Item></GDALMetadata>'
    tifffile.imwrite("in.tif", samples(), extratags=[(281, "H", 1, 199), (42112, "s", 0, gdal)])
    assert "statistics" in paint("in.tif", "in.tif", "--at", "5,5=250")
    with tifffile.TiffFile("in.tif") as file:
        tags = file.pages[0].tags
        assert 281 not in tags
        assert tags[42112].value == '<GDALMetadata><Item name="UNIT">m</Item></GDALMetadata>'


@pytest.mark.parametrize("compression", ["raw", "tiff_lzw"])
def test_a_makers_note_stays_where_its_offsets_expect_it(compression):
    note = b"A maker's own directory, with offsets from the start of the file"
    plain = saved(PICTURE, "tiff", compression=compression, tiffinfo={34664: 0x7FFFFFFF})
    plain += bytes(len(plain) % 2)
    start = len(plain)
    # Pillow will not write the link to the EXIF directory as it is given, so a neighbour stands in.
    link = re.search(rb"\x68\x87..\x01\0\0\0\xff\xff\xff\x7f", plain, re.DOTALL)
    plain = plain.replace(link[0], struct.pack("<HHII", 34665, 4, 1, start))
    directory = struct.pack("<HHHIII", 1, 37500, 7, len(note), start + 18, 0)
    Path("in.tif").write_bytes(plain + directory + note)
    assert paint("in.tif", "out.tif", *COVER) == ""
    assert Path("out.tif").read_bytes().index(note) == start + 18
    assert Image.open("out.tif").getexif().get_ifd(34665)[37500] == note
    assert np.asarray(Image.open("out.tif")).min() == 255
