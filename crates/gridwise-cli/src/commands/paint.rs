//! `gridwise paint`.

use std::fs;
use std::path::PathBuf;

use gridwise::{Position, text};
use gridwise_paint::{Brush, Changes, Colour, Format, Picture};

use crate::failure::{Failure, Outcome, Status};
use crate::flags::Connectivity;
use crate::input;
use crate::message::{self, count};
use crate::output::Output;
use crate::progress::Progress;

const DETAILS: &str = "\
X is the column and Y the row, both from 0. Colours are as in CSS: red, #f00, #ff000080.

Examples:
  gridwise paint map.png -o map.png --at 120,45=tomato
  gridwise paint photo.jpg -o cut.png --at 0,0=transparent --tolerance 20
  gridwise paint lines.png -o coloured.png --ops fills.csv --border black";

#[derive(Debug, clap::Args)]
#[command(after_help = DETAILS)]
pub struct Args {
    /// A PNG, JPEG, GIF, BMP, TIFF, WebP or PNM file
    image: PathBuf,
    /// Where to write the result, in the format of its extension; it may be IMAGE itself
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Fill from this point with this colour; may be repeated
    #[arg(long, value_name = "X,Y=COLOUR", value_parser = fill, required_unless_present = "ops", allow_hyphen_values = true)]
    at: Vec<(Position, Colour)>,
    /// Then apply this file's fills, one `X Y COLOUR` a line
    #[arg(long, value_name = "FILE")]
    ops: Option<PathBuf>,
    /// How far each channel may be from the clicked pixel's, on a scale of 0 to 255
    #[arg(long, value_name = "T", default_value_t = 0.0, value_parser = tolerance, allow_negative_numbers = true)]
    tolerance: f64,
    /// Which pixels are neighbours
    #[arg(long, value_name = "4|8", default_value = "4")]
    connectivity: Connectivity,
    /// Fill over every colour up to this one, from which the tolerance is then measured
    #[arg(long, value_name = "COLOUR", value_parser = colour)]
    border: Option<Colour>,
}

fn colour(text: &str) -> Result<Colour, String> {
    text.parse().map_err(|expected| format!("expected {expected}"))
}

fn fill(text: &str) -> Result<(Position, Colour), String> {
    let parts =
        text.split_once('=').and_then(|(point, colour)| Some((point.split_once(',')?, colour)));
    let ((x, y), name) = parts.ok_or("expected X,Y=COLOUR, such as 10,20=red")?;
    let number = |text: &str| {
        text.trim().parse().map_err(|_| format!("expected a whole number from 0, found `{text}`"))
    };
    Ok((Position { column: number(x)?, row: number(y)? }, colour(name)?))
}

fn tolerance(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|&tolerance| tolerance >= 0.0).ok_or("expected a number from 0")
}

pub fn run(args: &Args) -> Outcome {
    let (name, out_name) = (args.image.display(), args.output.display());
    let format = Format::of(&args.output).ok_or_else(|| {
        Failure::new(format!(
            "cannot tell what {out_name} should be: expected {}",
            Format::EXTENSIONS
        ))
    })?;
    let output = Output::open(Some(&args.output))?;
    let progress = Progress::spinner("reading");
    let bytes = fs::read(&args.image).map_err(|error| Failure::io("read", &name, &error))?;
    let mut picture = Picture::decode(&bytes)
        .map_err(|error| Failure::new(format!("cannot read {name}: {error}")))?;
    drop((bytes, progress));

    let (rows, columns) = picture.shape();
    if let Some((at, _)) = args.at.iter().find(|(at, _)| at.row >= rows || at.column >= columns) {
        let bounds = format!("X is from 0 to {}, and Y from 0 to {}", columns - 1, rows - 1);
        return Err(Failure::new(format!("{},{} is outside {name}: {bounds}", at.column, at.row)));
    }
    let mut fills = args.at.clone();
    if let Some(path) = &args.ops {
        fills.extend(
            input::stream(Some(path), |reader| {
                text::read_fills(reader, (rows, columns), str::parse)
            })?
            .1,
        );
    }

    let progress = Progress::spinner("painting");
    let changes = picture.paint(
        &fills,
        &Brush {
            connectivity: args.connectivity.into(),
            tolerance: args.tolerance,
            border: args.border,
        },
    )?;
    progress.bar().set_message("writing");
    let encoded = picture
        .encode(format)
        .map_err(|error| Failure::new(format!("cannot write {out_name}: {error}")))?;
    output.write_bytes(&encoded.bytes)?;
    drop(progress);

    match changes {
        _ if fills.is_empty() => message::warning("there are no fills, so nothing changed"),
        Changes::Total(pixels) => message::plain(format_args!(
            "{}: {} changed",
            count(fills.len(), "fill"),
            count(pixels, "pixel")
        )),
        Changes::Each(each) => {
            for ((at, _), pixels) in fills.iter().zip(each) {
                message::plain(format_args!(
                    "{},{}: {} changed",
                    at.column,
                    at.row,
                    count(pixels, "pixel")
                ));
            }
        }
    }
    encoded.losses.iter().for_each(message::warning);
    Ok(Status::Done)
}
