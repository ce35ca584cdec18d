//! `gridwise 2048`.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use gridwise::slide::{Board, Move, Search};
use gridwise::text::Form;
use gridwise_messages::message;
use gridwise_problems::Builtin;
use serde::Serialize;

use super::solve::Files;
use crate::failure::{Outcome, Status};
use crate::progress::Progress;
use crate::{console, flags, interrupt};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: Files,
    #[arg(long, value_name = "K", value_parser = flags::moves)]
    moves: Option<u32>,
    #[arg(long)]
    path: bool,
    #[arg(long, value_name = "TILE", value_parser = flags::any_number)]
    target: Option<u64>,
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds)]
    timeout: Option<Duration>,
    #[arg(long, value_name = "N", value_parser = flags::count)]
    threads: Option<NonZeroUsize>,
}

#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    figure: Figure,
    /// Absent without `--path`; null for a target that was not reached.
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Option<String>>,
    proven: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Figure {
    Tile(u64),
    Moves(Option<usize>),
}

/// `builtin` gives the moves, unless `--moves` does.
pub fn run(args: &Args, builtin: Builtin) -> Outcome {
    let (input, output, form) = args.files.open(builtin)?;
    let board = input.into_board().expect("an input to 2048");
    let moves = args.moves.or(builtin.moves()).unwrap_or_default();
    let answer = interrupt::deferred(|| search(args, &board, moves));
    output.write_bytes(match form {
        Form::Json => serde_json::to_string(&answer).expect("an answer is plain data") + "\n",
        Form::Text => answer.text(),
    })?;
    if answer.proven {
        return Ok(Status::Done);
    }
    console::warning(&match answer.figure {
        Figure::Moves(None) => message!(search_undecided),
        _ => message!(search_not_proven),
    });
    Ok(Status::Stopped)
}

fn search(args: &Args, board: &Board, moves: u32) -> Answer {
    let start = Instant::now();
    let stop =
        || interrupt::requested() || args.timeout.is_some_and(|limit| start.elapsed() >= limit);
    let progress = Progress::spinner(message!(progress_searching));
    let improved = |tile: u64| {
        tracing::info!(tile, "found");
        progress.set_message(message!(progress_searching_past, tile));
    };
    let search = Search::new(moves).expect("moves within the limit");
    let mut search = search.stop_when(&stop).on_improvement(&improved);
    if let Some(threads) = args.threads {
        search = search.threads(threads);
    }
    if args.path {
        search = search.with_shortest_path();
    }
    let (figure, path, proven) = match args.target {
        Some(target) => {
            let route = search.fewest_moves(board, target);
            (Figure::Moves(route.path.as_ref().map(Vec::len)), route.path, route.proven)
        }
        None => {
            let best = search.best_tile(board);
            (Figure::Tile(best.tile), Some(best.path), best.proven)
        }
    };
    let letters = path.map(|path| path.iter().map(Move::to_string).collect());
    Answer { figure, path: args.path.then_some(letters), proven }
}

impl Answer {
    fn text(&self) -> String {
        let first = match self.figure {
            Figure::Tile(tile) => tile.to_string(),
            Figure::Moves(Some(moves)) => moves.to_string(),
            Figure::Moves(None) if self.proven => "unreachable".to_owned(),
            Figure::Moves(None) => "unknown".to_owned(),
        };
        match &self.path {
            Some(Some(path)) => format!("{first}\n{path}\n"),
            _ => format!("{first}\n"),
        }
    }
}
