//! `gridwise init`.

use std::fs;
use std::path::{Path, PathBuf};

use gridwise_folder::{collection, starter};
use gridwise_messages::message;
use gridwise_problems::Builtin;
use gridwise_source::Language;

use crate::failure::{Failure, Outcome, Status};
use crate::output::{self, Output};
use crate::{console, flags, shell};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[arg(value_name = "PROBLEM_FOLDER")]
    folder: PathBuf,
    #[arg(long, value_name = "SOURCE_FILE")]
    reference: Option<PathBuf>,
}

pub fn run(args: &Args) -> Outcome {
    let folder = args.folder.as_path();
    let reference = args.reference.as_deref().map(|it| reference(it, folder)).transpose()?;
    output::prepare_folder(folder)?;
    let files = fs::read_dir(folder).and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
    let files: Vec<PathBuf> = files.map_err(|error| Failure::reading(folder, &error))?;
    if let Some((path, code)) = reference {
        write(&path, path.exists().then_some(&path), &code)?;
    }
    for starter in starter::files(console::locale()) {
        write(&folder.join(starter.name), starter.existing(&files), starter.text.as_bytes())?;
    }

    console::line("");
    if !collection::has_a_reference(folder) {
        console::tell(&message!(init_no_reference));
    }
    // A built-in problem of the same name would win.
    let is_hidden = folder.to_str().and_then(Builtin::named).is_some();
    let folder = shell::argument(&Path::new(if is_hidden { "." } else { "" }).join(folder));
    let (generate, check) =
        (format!("gridwise gen {folder}"), format!("gridwise check {folder} my.py"));
    console::tell(&message!(init_next, generate, check));
    Ok(Status::Done)
}

/// Where the copy of the solution `name` goes, and its content.
fn reference(name: &Path, folder: &Path) -> Outcome<(PathBuf, Vec<u8>)> {
    let code = fs::read(name).map_err(|error| Failure::reading(name, &error))?;
    let unknown = || message!(new_unknown_language, name, extensions = flags::source_extensions());
    let language = Language::of(&name.to_string_lossy()).ok_or_else(unknown)?;
    let copy = folder.join(starter::reference_name(language.extensions()[0]));
    // A second reference could take over from the one that gives the answers now.
    let old =
        Some(copy.clone()).filter(|copy| copy.exists()).or_else(|| collection::reference(folder));
    if let Some(old) = old.filter(|old| *old != copy || fs::read(old).is_ok_and(|old| old != code))
    {
        return Err(message!(init_other_reference, name = old.as_path()).into());
    }
    Ok((copy, code))
}

/// Writes the file `name`, unless an `existing` one does its job.
fn write(name: &Path, existing: Option<&Path>, content: &[u8]) -> Outcome<()> {
    match existing {
        Some(name) => console::tell(&message!(init_kept, name)),
        None => {
            Output::create_new(name)?.write_bytes(content)?;
            console::tell(&message!(init_wrote, name));
        }
    }
    Ok(())
}
