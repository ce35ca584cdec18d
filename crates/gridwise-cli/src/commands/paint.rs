//! `gridwise paint`.

use std::fs;
use std::path::{Path, PathBuf};

use gridwise::fill::Connectivity;
use gridwise::{Position, internal};
use gridwise_messages::any_of;
use gridwise_messages::message;
use gridwise_paint::{Changes, Colour, FileFormat, Picture, Place, Spread, Unfit};
use gridwise_problems::read_error::STORED_SAMPLE;

use crate::failure::{Failure, Outcome, Status};
use crate::flags::{self, BadValue};
use crate::output::Output;
use crate::progress::Progress;
use crate::{console, input};

type Fill = (Place, Colour);

const EDGE: &str = "edge";

#[derive(Debug, clap::Args)]
pub struct Args {
    #[arg(value_name = "IMAGE")]
    image: PathBuf,
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[arg(long, value_name = "X,Y=COLOUR", value_parser = fill, required_unless_present = "ops", allow_hyphen_values = true)]
    at: Vec<Fill>,
    #[arg(long, value_name = "FILE")]
    ops: Option<PathBuf>,
    #[arg(long, value_name = "T", default_value_t = 0.0, value_parser = distance, allow_negative_numbers = true)]
    tolerance: f64,
    #[arg(long, conflicts_with = "border")]
    floating: bool,
    #[arg(long, value_name = "4|8", default_value = "4", value_parser = flags::connectivity())]
    connectivity: Connectivity,
    #[arg(long, value_name = "COLOUR", value_parser = colour)]
    border: Option<Colour>,
    #[arg(long, value_name = "COLOUR", value_parser = colour, conflicts_with = "border", allow_negative_numbers = true)]
    r#match: Option<Colour>,
    #[arg(long, value_name = "MASK_IMAGE")]
    within: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = width, allow_negative_numbers = true)]
    gap: usize,
    #[arg(long, value_name = "N", default_value_t = 0.0, value_parser = distance, allow_negative_numbers = true)]
    grow: f64,
    #[arg(long, conflicts_with_all = ["floating", "gap"])]
    everywhere: bool,
    #[arg(long, conflicts_with = "grow")]
    soft: bool,
}

fn colour(text: &str) -> Result<Colour, BadValue> {
    text.parse().map_err(|_| message!(value_colour).into())
}

fn fill(text: &str) -> Result<Fill, BadValue> {
    let (place, name) = text.split_once('=').ok_or_else(|| message!(value_fill))?;
    if place.trim() == EDGE {
        return Ok((Place::Edge, colour(name)?));
    }
    let (x, y) = place.split_once(',').ok_or_else(|| message!(value_fill))?;
    let number = |text: &str| text.trim().parse().map_err(|_| message!(value_coordinate, text));
    Ok((Place::At(Position { column: number(x)?, row: number(y)? }), colour(name)?))
}

fn width(text: &str) -> Result<usize, BadValue> {
    text.parse().map_err(|_| message!(value_number_from, least = 0usize).into())
}

fn distance(text: &str) -> Result<f64, BadValue> {
    let distance = text.parse().ok().filter(|&distance| distance >= 0.0);
    distance.ok_or_else(|| message!(value_tolerance).into())
}

pub fn run(args: &Args) -> Outcome {
    let name = args.output.as_path();
    let format = FileFormat::of(name).ok_or_else(|| {
        message!(unknown_output_kind, name, extensions = any_of(FileFormat::EXTENSIONS))
    })?;
    let output = Output::open(Some(name))?;
    let mut picture = read_picture(&args.image)?;
    let fills = read_fills(args, &picture)?;
    // From the edge, the colour chooses the seeds. From one pixel it would mean nothing.
    if args.floating
        && args.r#match.is_some()
        && fills.iter().any(|&(place, _)| place != Place::Edge)
    {
        return Err(message!(paint_floating_match).into());
    }
    let spread = Spread {
        connectivity: args.connectivity,
        tolerance: args.tolerance,
        border: args.border,
        matching: args.r#match,
        floating: args.floating,
        within: args
            .within
            .as_deref()
            .map(|mask| read_mask(mask, args, picture.shape()))
            .transpose()?,
        gap: args.gap,
        grow: args.grow,
        everywhere: args.everywhere,
        soft: args.soft,
    };

    let progress = Progress::spinner(message!(progress_painting));
    let changes = picture.paint(&fills, &spread, format);
    progress.set_message(message!(progress_writing));
    let encoded = picture.encode(format).map_err(|cause| message!(cannot_write, name, cause))?;
    if encoded.loses_work && is_same_file(&args.image, name) {
        drop(progress);
        encoded.losses.into_iter().for_each(|loss| console::note(&loss.into()));
        return Err(message!(paint_would_lose_work, name).into());
    }
    output.write_bytes(&encoded.bytes)?;
    drop(progress);

    tell_changes(&fills, changes);
    encoded.losses.into_iter().for_each(|loss| console::warning(&loss.into()));
    Ok(Status::Done)
}

fn is_same_file(input: &Path, output: &Path) -> bool {
    // Comparing opens both, which for a pipe would wait.
    input.is_file() && output.is_file() && same_file::is_same_file(input, output).unwrap_or(false)
}

fn read_picture(name: &Path) -> Outcome<Picture> {
    let _progress = Progress::spinner(message!(progress_reading));
    let bytes = fs::read(name).map_err(|error| Failure::reading(name, &error))?;
    Ok(Picture::decode(&bytes).map_err(|cause| message!(cannot_read, name, cause))?)
}

fn read_mask(mask: &Path, args: &Args, (height, width): (usize, usize)) -> Outcome<Vec<bool>> {
    let picture = read_picture(mask)?;
    let (mask_height, mask_width) = picture.shape();
    if (mask_height, mask_width) != (height, width) {
        let name = args.image.as_path();
        return Err(
            message!(paint_mask_size, mask, mask_width, mask_height, name, width, height).into()
        );
    }
    Ok(picture.mask())
}

/// Those of `--at` and then those of `--ops`, all inside the picture and in colours that it takes.
fn read_fills(args: &Args, picture: &Picture) -> Outcome<Vec<Fill>> {
    let (rows, columns) = picture.shape();
    let name = args.image.as_path();
    for colour in args.at.iter().map(|&(_, colour)| colour).chain(args.border).chain(args.r#match) {
        picture.check(colour).map_err(|unfit| match unfit {
            Unfit::InColour => message!(paint_number_in_colour, name),
            Unfit::Outside(least, most) => message!(
                paint_number_outside,
                name,
                least = least.to_string(),
                most = most.to_string()
            ),
            Unfit::TooLarge => message!(paint_number_too_large, name),
        })?;
    }
    let is_outside = |(place, _): &&Fill| matches!(place, Place::At(at) if at.row >= rows || at.column >= columns);
    if let Some((Place::At(at), _)) = args.at.iter().find(is_outside) {
        let outside = message!(
            paint_outside,
            name,
            x = at.column,
            y = at.row,
            last_x = columns - 1,
            last_y = rows - 1
        );
        return Err(outside.into());
    }
    let mut fills = args.at.clone();
    if let Some(path) = &args.ops {
        // The catalogue words the error for a bad colour, so the library is given no words.
        let colour = |text: &str| {
            let colour = text.parse().map_err(|_| "")?;
            picture.check(colour).map(|()| colour).map_err(|_| STORED_SAMPLE)
        };
        let listed = input::stream(Some(path), |file| {
            internal::read_fills_and_header(file, (rows, columns), colour)
        })?;
        if let Some(line) = listed.unknown_header {
            console::warning(&message!(paint_unknown_header, name = input::name(Some(path)), line));
        }
        fills.extend(listed.fills.into_iter().map(|(at, colour)| (Place::At(at), colour)));
    }
    Ok(fills)
}

fn tell_changes(fills: &[Fill], changes: Changes) {
    match changes {
        _ if fills.is_empty() => console::warning(&message!(paint_no_fills)),
        Changes::Total(pixels) => {
            console::tell(&message!(paint_changed_in_all, fills = fills.len(), pixels));
        }
        Changes::Each(each) => {
            for ((place, _), pixels) in fills.iter().zip(each) {
                let place = match place {
                    Place::At(at) => format!("{},{}", at.column, at.row),
                    Place::Edge => EDGE.to_owned(),
                };
                console::tell(&message!(paint_changed, place, pixels));
            }
        }
    }
}
