//! `gridwise show`.

use std::io;
use std::path::{Path, PathBuf};

use gridwise::slide::{Board, Move, Search};
use gridwise::{fill, pandemic};
use gridwise_replay::picture::{Animation, Sheet};
use gridwise_replay::{Replay, Steps, page, stories, terminal};

use crate::failure::{Failure, Outcome, Status};
use crate::flags::{self, Connectivity, JUDGE_MOVES, Problem};
use crate::input::{self, Readable};
use crate::interrupt;
use crate::output::Output;
use crate::progress::Progress;

const DETAILS: &str = "\
Examples:
  gridwise show fill input.txt
  gridwise show pandemic input.txt --steps 4..8 -o figure.png
  gridwise show 2048 input.txt --play LURD -o moves.gif

Keys: space plays, ←/→ step, PgUp/PgDn whole steps, Home/End, +/- speed, wasd scroll, q quits";

#[derive(Debug, clap::Args)]
#[command(after_help = DETAILS)]
pub struct Args {
    problem: Problem,
    /// The input, as text or JSON [default: standard input]
    file: Option<PathBuf>,
    /// Write a web page (.html), an animation (.gif) or a sheet of steps (.png)
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Only these queries, operations or moves, counted from 1, both ends included
    #[arg(long, value_name = "A..B")]
    steps: Option<Steps>,
    /// For 2048: show the shortest way to the best tile within this many moves [default: 5]
    #[arg(long, value_name = "K", value_parser = flags::moves(), conflicts_with = "play")]
    moves: Option<u32>,
    /// For 2048: play these moves instead
    #[arg(long, value_name = "LURD", value_parser = letters)]
    play: Option<Box<[Move]>>,
    /// For fill: which pixels are neighbours [default: 4]
    #[arg(long, value_name = "4|8")]
    connectivity: Option<Connectivity>,
}

fn letters(text: &str) -> Result<Box<[Move]>, String> {
    let letter = |(index, letter): (usize, char)| {
        let found = Move::ALL
            .into_iter()
            .find(|toward| toward.to_string().starts_with(letter.to_ascii_uppercase()));
        found.ok_or_else(|| format!("character {} is `{letter}`: expected L, R, U or D", index + 1))
    };
    text.chars()
        .enumerate()
        .filter(|(_, letter)| !letter.is_whitespace() && *letter != ',')
        .map(letter)
        .collect()
}

/// The choices that decide what happens in a run.
pub struct Rules<'a> {
    pub steps: Steps,
    pub connectivity: fill::Connectivity,
    pub moves: u32,
    pub play: Option<&'a [Move]>,
}

pub trait Replayable: Readable {
    fn replay(&self, rules: &Rules) -> Outcome<Replay>;
}

impl Replayable for pandemic::Problem {
    fn replay(&self, rules: &Rules) -> Outcome<Replay> {
        Ok(Replay::new(&stories::Pandemic(self), rules.steps)?)
    }
}

impl Replayable for fill::Problem {
    fn replay(&self, rules: &Rules) -> Outcome<Replay> {
        Ok(Replay::new(&stories::Fill(self, rules.connectivity), rules.steps)?)
    }
}

impl Replayable for Board {
    fn replay(&self, rules: &Rules) -> Outcome<Replay> {
        let path = match rules.play {
            Some(moves) => moves.to_vec(),
            None => Search::new(rules.moves)?.with_shortest_path().best_tile(self).path,
        };
        Ok(Replay::new(&stories::Slide(self, &path), rules.steps)?)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Page,
    Animation,
    Sheet,
}

impl Medium {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "html" | "htm" => Some(Self::Page),
            "gif" => Some(Self::Animation),
            "png" => Some(Self::Sheet),
            _ => None,
        }
    }
}

pub fn run(args: &Args) -> Outcome {
    args.problem.refuse("--moves", args.moves.is_some(), Problem::Slide)?;
    args.problem.refuse("--play", args.play.is_some(), Problem::Slide)?;
    args.problem.refuse("--connectivity", args.connectivity.is_some(), Problem::Fill)?;
    match args.problem {
        Problem::Pandemic => show::<pandemic::Problem>(args),
        Problem::Fill => show::<fill::Problem>(args),
        Problem::Slide => show::<Board>(args),
    }
}

fn show<P: Replayable>(args: &Args) -> Outcome {
    let medium = |path: &Path| {
        Medium::of(path).ok_or_else(|| {
            Failure::new(format!(
                "cannot tell what {} should be: expected .html, .gif or .png",
                path.display()
            ))
        })
    };
    let medium = args.output.as_deref().map(medium).transpose()?;
    let output = Output::open(args.output.as_deref())?;
    let problem: P = input::read(args.file.as_deref())?.problem;
    let progress = Progress::spinner("working out the steps");
    let replay = problem.replay(&Rules {
        steps: args.steps.unwrap_or_default(),
        connectivity: args.connectivity.unwrap_or(Connectivity::Four).into(),
        moves: args.moves.unwrap_or(JUDGE_MOVES),
        play: args.play.as_deref(),
    })?;
    progress.bar().set_message("drawing");
    match medium {
        Some(Medium::Page) => {
            let name = args.file.as_deref().filter(|path| *path != "-").and_then(Path::file_name);
            output.write_bytes(page::render(
                &replay,
                &name.map_or("standard input".into(), |name| name.to_string_lossy()),
                None,
            ))?;
        }
        Some(Medium::Animation) => {
            Animation::new(&replay).map(|picture| output.write(|out| picture.write(out)))??;
        }
        Some(Medium::Sheet) => {
            Sheet::new(&replay).map(|picture| output.write(|out| picture.write(out)))??;
        }
        None => {
            drop(progress);
            if !output.is_terminal() || std::env::var_os("TERM").is_some_and(|name| name == "dumb")
            {
                output.write(|out| terminal::write_plain(&replay, out))?;
            } else {
                let stepped = interrupt::deferred(|| terminal::run(&replay, &interrupt::requested));
                stepped.map_err(|error: io::Error| Failure::io("use", "the terminal", &error))?;
            }
        }
    }
    Ok(if interrupt::requested() { Status::Stopped } else { Status::Done })
}
