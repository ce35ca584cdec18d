//! An input's run, as frames, and the files that can hold them.

use std::path::Path;

use gridwise::fill::Connectivity;
use gridwise::slide::{Move, Search};
use gridwise_check::Input;
use gridwise_replay::stories::{FillStory, PandemicStory, SlideStory};
use gridwise_replay::{Error, Replay, Steps};

/// The choices that decide what happens in a run.
pub struct Rules<'a> {
    pub steps: Steps,
    pub connectivity: Connectivity,
    /// The most moves to search, within the library's limit.
    pub moves: u32,
    /// Moves to play in place of the best.
    pub play: Option<&'a [Move]>,
}

pub fn record(input: &Input, rules: &Rules) -> Result<Replay, Error> {
    match input {
        Input::Pandemic(problem) => Replay::new(&PandemicStory(problem), rules.steps),
        Input::Fill(problem) => Replay::new(&FillStory(problem, rules.connectivity), rules.steps),
        Input::Slide(board) => {
            let search = Search::new(rules.moves).expect("moves within the limit");
            let best = || search.with_shortest_path().best_tile(board).path;
            let path = rules.play.map_or_else(best, <[Move]>::to_vec);
            Replay::new(&SlideStory(board, &path), rules.steps)
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Page,
    Animation,
    Sheet,
}

impl Medium {
    pub const EXTENSIONS: &[&str] = &[".html", ".gif", ".png"];

    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "html" | "htm" => Some(Self::Page),
            "gif" => Some(Self::Animation),
            "png" => Some(Self::Sheet),
            _ => None,
        }
    }
}
