//! `gridwise 2048`.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use gridwise::slide::{Board, Move, Search};
use gridwise::text::Form;
use serde::Serialize;

use super::solve::Files;
use crate::failure::{Outcome, Status};
use crate::progress::Progress;
use crate::{flags, interrupt, message};

const INPUT: &str = r#"Input, with 0 for an empty cell:
  3        the board's side
  2 2 2    its rows
  4 4 4
  8 8 8
Answer:
  16

The same as JSON:
  {"board": [[2,2,2], [4,4,4], [8,8,8]]}"#;

#[derive(Debug, clap::Args)]
#[command(after_help = INPUT)]
pub struct Args {
    #[command(flatten)]
    files: Files,
    /// The most moves allowed, up to 64 (10 for Baekjoon 12094)
    #[arg(long, value_name = "K", default_value_t = flags::JUDGE_MOVES, value_parser = flags::moves())]
    moves: u32,
    /// Also print a shortest sequence of L, R, U and D
    #[arg(long)]
    path: bool,
    /// Print the fewest moves that make a tile at least this large, or `unreachable`
    #[arg(long, value_name = "TILE")]
    target: Option<u64>,
    /// Stop after this long, print the best found so far, and exit 3
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds)]
    timeout: Option<Duration>,
    /// Search on this many threads [default: every core]
    #[arg(long, value_name = "N")]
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

pub fn run(args: &Args) -> Outcome {
    let (board, output, form) = args.files.open()?;
    let answer = interrupt::deferred(|| search(args, &board))?;
    output.write_bytes(match form {
        Form::Json => serde_json::to_string(&answer).expect("an answer is plain data") + "\n",
        Form::Text => answer.text(),
    })?;
    if answer.proven {
        return Ok(Status::Done);
    }
    message::warning("stopped early: this is the best found so far, and is not proven");
    Ok(Status::Stopped)
}

fn search(args: &Args, board: &Board) -> Outcome<Answer> {
    let start = Instant::now();
    let stop =
        || interrupt::requested() || args.timeout.is_some_and(|limit| start.elapsed() >= limit);
    let progress = Progress::spinner("searching; Ctrl-C prints the best so far");
    let improved = |tile| {
        progress.bar().set_message(format!("searching; Ctrl-C prints the best so far, {tile}"));
    };
    let mut search = Search::new(args.moves)?.stop_when(&stop).on_improvement(&improved);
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
    Ok(Answer { figure, path: args.path.then_some(letters), proven })
}

impl Answer {
    fn text(&self) -> String {
        let first = match self.figure {
            Figure::Tile(tile) => tile.to_string(),
            Figure::Moves(Some(moves)) => moves.to_string(),
            Figure::Moves(None) => "unreachable".to_owned(),
        };
        match &self.path {
            Some(Some(path)) => format!("{first}\n{path}\n"),
            _ => format!("{first}\n"),
        }
    }
}
