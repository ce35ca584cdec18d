//! `gridwise paint`.

use gridwise::Grid;
use gridwise::fill::Connectivity;
use gridwise::reference::fill::Painter;
use image::codecs::{gif::GifEncoder, jpeg::JpegEncoder};
use image::{Frame, ImageEncoder, Rgb, RgbImage, Rgba, RgbaImage};
use png::{BitDepth, ColorType};
use tempfile::TempDir;

use super::*;

const MAX: u16 = u16::MAX;
type Pixel = [u16; 4];

fn pixels(path: &Path) -> Grid<Pixel> {
    let image = image::ImageReader::open(path)
        .unwrap()
        .with_guessed_format()
        .unwrap()
        .decode()
        .unwrap()
        .to_rgba16();
    Grid::from_rows(image.rows().map(|row| row.map(|pixel| pixel.0))).unwrap()
}

/// A PNG's chunks, by name and content.
fn chunks(path: &Path) -> Vec<(String, Vec<u8>)> {
    let bytes = fs::read(path).unwrap();
    let mut at = 8;
    let mut chunks = Vec::new();
    while let Some(&length) = bytes[at..].first_chunk() {
        let end = at + 8 + u32::from_be_bytes(length) as usize;
        chunks.push((
            String::from_utf8_lossy(&bytes[at + 4..at + 8]).into_owned(),
            bytes[at + 8..end].to_vec(),
        ));
        at = end + 4;
    }
    chunks
}

/// A PNG's bit depth and colour type, as its header has them.
fn storage(path: &Path) -> [u8; 2] {
    chunks(path)[0].1[8..10].try_into().unwrap()
}

/// Paints the top left region of a PNG, and checks every pixel and every chunk that must survive.
fn paints_only_the_region(input: &Path, colour: &str, painted: Pixel) -> [u8; 2] {
    let folder = TempDir::new().unwrap();
    let mut command = in_english(BINARY);
    let output = folder.path().join("out.png");
    command.arg("paint").arg(input).arg("-o").arg(&output).args(["--at", &format!("0,0={colour}")]);
    let run = feed(command, "");
    assert_eq!(run.code, 0, "{input:?}: {}", run.stderr);

    let before = pixels(input);
    let after = pixels(&output);
    let visible = |pixel: Pixel| if pixel[3] == 0 { [0; 4] } else { pixel };
    let seen =
        Grid::from_rows(before.iter_rows().map(|row| row.iter().copied().map(visible))).unwrap();
    let mut region = Vec::new();
    let mut expected = before.clone();
    Painter::new(seen, Connectivity::Four).fill((0, 0).into(), painted, |at| region.push(at));
    region.iter().for_each(|&at| {
        expected[at] = if painted[3] == 0 && after[at][3] == 0 { after[at] } else { painted }
    });
    assert!(after == expected, "{input:?} with {colour}");
    assert!(run.stderr.starts_with(&format!("0,0: {} pixel", region.len())), "{}", run.stderr);

    let old = chunks(input);
    let new = chunks(&output);
    for chunk in old.iter().filter(|(name, _)| {
        ["gAMA", "cHRM", "sRGB", "pHYs", "tEXt", "zTXt", "iTXt", "eXIf"].contains(&name.as_str())
    }) {
        assert!(new.contains(chunk), "{input:?} lost {}", chunk.0);
    }
    assert!(storage(&output)[0] >= storage(input)[0]);
    storage(&output)
}

const PAINTS: [(&str, Pixel); 5] = [
    ("white", [MAX; 4]),
    ("#555", [0x5555, 0x5555, 0x5555, MAX]),
    ("#123456", [0x1212, 0x3434, 0x5656, MAX]),
    ("#ffffff80", [MAX, MAX, MAX, 0x8080]),
    ("transparent", [0; 4]),
];

#[test]
#[ignore = "needs a copy of PngSuite, in the folder named by $PNGSUITE"]
fn every_file_of_pngsuite() {
    let folder = PathBuf::from(std::env::var_os("PNGSUITE").unwrap());
    let names: Vec<_> =
        names_in(&folder).into_iter().filter(|name| name.ends_with(".png")).collect();
    assert!(names.len() > 100);
    for input in names.iter().map(|name| folder.join(name)) {
        let [white, ..] =
            PAINTS.map(|(colour, pixel)| paints_only_the_region(&input, colour, pixel));
        assert!(
            white == storage(&input)
                || storage(&input)[1] == 3
                || chunks(&input).iter().any(|(name, _)| name == "tRNS"),
            "{input:?}"
        );
    }
}

fn write_png(
    path: &Path,
    (width, depth, kind): (u32, BitDepth, ColorType),
    palette: &[u8],
    transparency: &[u8],
    data: &[u8],
) {
    let mut encoder = png::Encoder::new(fs::File::create(path).unwrap(), width, 1);
    encoder.set_depth(depth);
    encoder.set_color(kind);
    encoder.set_source_gamma(png::ScaledFloat::new(0.5));
    encoder.add_itxt_chunk("Title".to_owned(), "그림".to_owned()).unwrap();
    (!palette.is_empty()).then(|| encoder.set_palette(palette));
    (!transparency.is_empty()).then(|| encoder.set_trns(transparency));
    encoder.write_header().unwrap().write_image_data(data).unwrap();
}

#[test]
fn a_png_widens_only_as_far_as_the_new_colour_needs() {
    use BitDepth::{Eight, One, Sixteen, Two};
    use ColorType::{Grayscale, Indexed, Rgb, Rgba};
    let full_palette: Vec<u8> = (0..=255).flat_map(|level| [level, 0, 0]).collect();
    let every_entry: Vec<u8> = [0, 1].into_iter().chain(0..=255).collect();
    // Each is followed by its depth and colour type after each of `PAINTS`.
    let files: [(_, &[u8], &[u8], &[u8], _); 8] = [
        ((4, One, Grayscale), &[], &[], &[0b0010_0000], [[1, 0], [2, 0], [8, 2], [8, 4], [8, 4]]),
        (
            (3, Two, Grayscale),
            &[],
            &[0, 1],
            &[0b0001_1100],
            [[2, 0], [8, 4], [8, 2], [8, 4], [2, 0]],
        ),
        (
            (2, Sixteen, Grayscale),
            &[],
            &[],
            &[0, 1, 0, 2],
            [[16, 0], [16, 0], [16, 2], [16, 4], [16, 4]],
        ),
        (
            (2, Eight, Rgb),
            &[],
            &[0, 0, 0, 0, 0, 9],
            &[0, 0, 0, 0, 0, 9],
            [[8, 2], [8, 2], [8, 2], [8, 6], [8, 2]],
        ),
        (
            (3, One, Indexed),
            &[0, 0, 0, 255, 255, 255],
            &[],
            &[0b0100_0000],
            [[1, 3], [2, 3], [2, 3], [2, 3], [2, 3]],
        ),
        ((2, Eight, Indexed), &full_palette, &[], &[0, 1], [[8, 3]; 5]),
        (
            (258, Eight, Indexed),
            &full_palette,
            &[],
            &every_entry,
            [[8, 2], [8, 2], [8, 2], [8, 6], [8, 6]],
        ),
        // Transparent pixels are one colour, whatever they hide, and opaque black is another.
        (
            (4, Eight, Rgba),
            &[],
            &[],
            &[1, 2, 3, 0, 0, 0, 0, 0, 0, 0, 0, 255, 7, 7, 7, 0],
            [[8, 6]; 5],
        ),
    ];
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("in.png");
    for (header, palette, transparency, data, expected) in files {
        write_png(&path, header, palette, transparency, data);
        assert_eq!(
            PAINTS.map(|(colour, pixel)| paints_only_the_region(&path, colour, pixel)),
            expected,
            "{header:?}"
        );
    }
}

/// A folder with `in.png`: one row of these pixels.
fn row_of(row: &[[u8; 4]]) -> TempDir {
    let folder = TempDir::new().unwrap();
    RgbaImage::from_fn(row.len() as u32, 1, |x, _| Rgba(row[x as usize]))
        .save(folder.path().join("in.png"))
        .unwrap();
    folder
}

#[test]
fn the_flags_decide_the_region() {
    let grey = |level| [level, level, level, 255];
    let folder = row_of(&[grey(0), grey(5), grey(6), grey(99), grey(0), [0; 4]]);
    fs::write(
        folder.path().join("ops.csv"),
        "x,y,colour\n".to_owned() + &"0,0,#070707\n4,0,#080808\n".repeat(6),
    )
    .unwrap();
    let runs = [
        ("--at 4,0=#010101", [0, 5, 6, 99, 1], "4,0: 1 pixel changed\n"),
        ("--at 0,0=black --tolerance 5", [0, 0, 6, 99, 0], "0,0: 1 pixel changed\n"),
        (
            "--at 0,0=#050505 --border #636363 --at 3,0=red",
            [5, 5, 5, 99, 0],
            "0,0: 2 pixels changed\n3,0: 0 pixels changed\n",
        ),
        ("--at 1,0=black --ops ops.csv", [7, 7, 6, 99, 8], "13 fills: 3 pixels changed\n"),
        ("--at edge=#010101", [1, 5, 6, 99, 1], "edge: 2 pixels changed\n"),
        ("--at edge=#050505 --ops ops.csv", [7, 7, 6, 99, 8], "13 fills: 3 pixels changed\n"),
        ("--at 0,0=black --tolerance 5 --floating", [0, 0, 0, 99, 0], "0,0: 2 pixels changed\n"),
        ("--at 0,0=#010101 --everywhere", [1, 5, 6, 99, 1], "0,0: 2 pixels changed\n"),
        ("--at 2,0=#010101 --grow 1", [0, 1, 1, 1, 0], "2,0: 3 pixels changed\n"),
        ("--at 2,0=#010101 --grow 9 --within in.png", [0, 1, 1, 1, 0], "2,0: 3 pixels changed\n"),
    ];
    for (flags, levels, said) in runs {
        assert_eq!(
            gridwise_in(folder.path(), &format!("paint in.png -o out.png {flags}"), "").stderr,
            said
        );
        let after = pixels(&folder.path().join("out.png"));
        assert_eq!(
            after.cells()[..5],
            levels.map(|level| [level * 257, level * 257, level * 257, MAX]),
            "{flags}"
        );
        assert_eq!(after.cells()[5], [0; 4]);
    }
}

#[test]
fn a_gap_closes_a_broken_line() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("in.pbm"), "P1 5 3 00100 00000 00100\n").unwrap();
    for (gap, pixels) in [(0, 13), (1, 7)] {
        let run = gridwise_in(
            folder.path(),
            &format!("paint in.pbm -o out.png --at 0,0=red --gap {gap}"),
            "",
        );
        assert_eq!(run.stderr, format!("0,0: {pixels} pixels changed\n"));
    }
}

#[test]
fn every_format_is_read_by_content_and_losses_are_named() {
    let folder = row_of(&[[0, 0, 0, 255], [255; 4], [0, 0, 0, 255]]);
    let path = |name: &str| folder.path().join(name);
    for extension in ["png", "gif", "bmp", "TIFF", "webp", "pnm", "pbm", "pgm", "ppm", "pam"] {
        let run = gridwise_in(
            folder.path(),
            &format!("paint in.png -o out.{extension} --at 0,0=white"),
            "",
        );
        assert_eq!(run.stderr, "0,0: 1 pixel changed\n", "{extension}");
        fs::rename(path(&format!("out.{extension}")), path("misnamed.png")).unwrap();
        gridwise_in(folder.path(), "paint misnamed.png -o misnamed.png --at 1,0=red", "").answer();
        assert_eq!(
            pixels(&path("misnamed.png")).cells(),
            [[MAX, 0, 0, MAX], [MAX, 0, 0, MAX], [0, 0, 0, MAX]],
            "{extension}"
        );
    }
    for (extension, colour) in [
        ("jpg", "white"),
        ("gif", "#f008"),
        ("pgm", "red"),
        ("ppm", "transparent"),
        ("pbm", "gray"),
    ] {
        let run = gridwise_in(
            folder.path(),
            &format!("paint in.png -o out.{extension} --at 0,0={colour}"),
            "",
        );
        assert!(run.code == 0 && run.stderr.contains("is lossy"), "{extension}: {}", run.stderr);
    }
}

#[test]
fn sixteen_bits_survive_every_format_that_has_them() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("in.ppm"), "P3 2 1 65535 1 2 3 4 5 300\n").unwrap();
    for extension in ["ppm", "pnm", "pam", "tif", "png"] {
        let run = gridwise_in(
            folder.path(),
            &format!("paint in.ppm -o out.{extension} --at 0,0=red"),
            "",
        );
        assert_eq!(run.stderr, "0,0: 1 pixel changed\n", "{extension}");
        assert_eq!(
            pixels(&folder.path().join("out").with_extension(extension)).cells(),
            [[MAX, 0, 0, MAX], [4, 5, 300, MAX]]
        );
    }
}

#[test]
fn a_tiffs_premultiplied_colours_keep_their_look() {
    use tiff::{
        decoder::Decoder,
        encoder::{TiffEncoder, colortype::RGBA8},
        tags::Tag,
    };
    let folder = TempDir::new().unwrap();
    let mut file =
        TiffEncoder::new(fs::File::create(folder.path().join("a.tif")).unwrap()).unwrap();
    let mut page = file.new_image::<RGBA8>(2, 1).unwrap();
    page.encoder().write_tag(Tag::ExtraSamples, 1u16).unwrap();
    page.write_data(&[0, 0, 0, 255, 51, 0, 0, 51]).unwrap();
    gridwise_in(folder.path(), "paint a.tif -o b.tif --at 0,0=red", "").answer();
    gridwise_in(folder.path(), "paint b.tif -o b.png --at 0,0=red", "").answer();
    assert_eq!(pixels(&folder.path().join("b.png")).cells()[1], [MAX, 0, 0, 51 * 257]);
    let mut written = Decoder::new(fs::File::open(folder.path().join("b.tif")).unwrap()).unwrap();
    assert_eq!(written.get_tag_u16_vec(Tag::ExtraSamples).unwrap(), [1]);
}

#[test]
fn a_jpeg_is_painted_as_it_is_seen() {
    let folder = TempDir::new().unwrap();
    let stored = RgbImage::from_fn(32, 16, |x, _| Rgb([if x < 16 { 0 } else { 255 }; 3]));
    let mut encoder = JpegEncoder::new(fs::File::create(folder.path().join("in.jpg")).unwrap());
    encoder
        .set_exif_metadata(
            b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".into(),
        )
        .unwrap();
    encoder.write_image(&stored, 32, 16, image::ExtendedColorType::Rgb8).unwrap();
    gridwise_in(folder.path(), "paint in.jpg -o out.png --at 0,31=red --tolerance 30", "").answer();
    let seen = pixels(&folder.path().join("out.png"));
    assert_eq!(
        (seen.rows(), seen[(31, 15)], seen[(0, 15)]),
        (32, [MAX, 0, 0, MAX], [0, 0, 0, MAX])
    );
}

#[test]
fn what_cannot_be_painted_whole_touches_nothing() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name);
    let noise = RgbImage::from_fn(40, 40, |x, y| Rgb([(x * y * 37 % 200) as u8; 3]));
    let mut bad = Vec::new();
    for extension in ["png", "jpg", "gif", "bmp", "tif", "webp", "ppm"] {
        noise.save(path("whole").with_extension(extension)).unwrap();
        let bytes = fs::read(path("whole").with_extension(extension)).unwrap();
        bad.extend(
            [bytes.len() / 2, bytes.len() - 20]
                .map(|length| (bytes[..length].to_vec(), "cut short")),
        );
    }
    let mut gif = Vec::new();
    let mut apng = Vec::new();
    let mut tiff = std::io::Cursor::new(Vec::new());
    GifEncoder::new(&mut gif)
        .encode_frames([(); 2].map(|()| Frame::new(RgbaImage::new(1, 1))))
        .unwrap();
    let mut encoder = png::Encoder::new(&mut apng, 1, 1);
    encoder.set_animated(2, 0).unwrap();
    let mut writer = encoder.write_header().unwrap();
    (0..2).for_each(|_| writer.write_image_data(&[0]).unwrap());
    writer.finish().unwrap();
    let mut pages = tiff::encoder::TiffEncoder::new(&mut tiff).unwrap();
    (0..2).for_each(|_| pages.write_image::<tiff::encoder::colortype::Gray8>(1, 1, &[0]).unwrap());
    bad.extend([
        (gif, "one frame"),
        (apng, "one frame"),
        (tiff.into_inner(), "one page"),
        (b"P5 1 1 255 0".repeat(2), "one page"),
    ]);
    bad.extend([
        (b"P5 16385 16384 255 0".into(), "more than the limit"),
        (b"hello".into(), "not a PNG"),
        (Vec::new(), "not a PNG"),
    ]);

    let names = names_in(folder.path()).len() + 1;
    for (bytes, cause) in bad {
        fs::write(path("in.png"), &bytes).unwrap();
        let refusal =
            gridwise_in(folder.path(), "paint in.png -o in.png --at 0,0=red", "").refusal();
        assert!(refusal.contains(cause), "{refusal}");
        assert_eq!(
            (fs::read(path("in.png")).unwrap(), names_in(folder.path()).len()),
            (bytes, names)
        );
    }
    fs::write(path("in.png"), "P1 1 2 0 0\n").unwrap();
    let refusals: [(_, &[_]); _] = [
        ("-o a.png --at 0,0=red --at 40,0=red", &["40,0", "39"]),
        ("-o a.svg --at 0,0=red", &["a.svg", ".png"]),
        ("-o a.png --at 0,0=255", &["whole.png", "#ff0000"]),
        ("-o a.png --at -1,0=red", &["--at", "`-1`"]),
        ("-o a.png --at 0,0=red --tolerance -1", &["--tolerance", "-1"]),
        ("-o a.png --at 0,0=red --gap 1.5", &["--gap", "1.5"]),
        ("-o a.png --at 0,0=red --floating --border red", &["--floating", "--border"]),
        ("-o a.png --at 0,0=red --everywhere --gap 1", &["--everywhere", "--gap"]),
        ("-o a.png --at 0,0=red --soft --grow 1", &["--soft", "--grow"]),
        ("-o a.png --at 0,0=red --match red --border red", &["--match", "--border"]),
        ("-o a.png --at 0,0=red --match red --floating", &["--match", "--floating"]),
        ("-o a.png --at 0,0=red --match 7", &["whole.png", "#ff0000"]),
        ("-o a.png --at 0,0=red --within in.png", &["1 × 2", "40 × 40"]),
    ];
    for (flags, facts) in refusals {
        gridwise_in(folder.path(), &format!("paint whole.png {flags}"), "").refuses_with(facts);
    }
    assert_eq!(names_in(folder.path()).len(), names);
}

#[test]
fn a_side_too_long_for_a_format_is_refused_with_the_limit() {
    for (extension, limit) in [("webp", 16_384), ("gif", 65_535), ("jpg", 65_535), ("bmp", 65_535)]
    {
        let arguments = format!("paint in.png -o out.{extension} --at 0,0=red");
        let paint =
            |width| gridwise_in(row_of(&vec![[0, 0, 0, 255]; width]).path(), &arguments, "");
        assert_eq!(paint(limit).code, 0, "{extension}");
        assert!(
            paint(limit + 1)
                .refusal()
                .replace(',', "")
                .contains(&format!("at most {limit} pixels"))
        );
    }
}

#[test]
fn one_click_is_filled_directly() {
    let folder = row_of(&[[0, 0, 0, 255]; 4]);
    let mut command = in_english(BINARY);
    command.current_dir(folder.path()).env("GRIDWISE_LOG", "1");
    command.args(["paint", "in.png", "-o", "out.png", "--at", "0,0=red"]);
    let log = feed(command, "").stderr;
    assert!(log.contains("engine=") && !log.contains("tiles"), "{log}");
}
