//! The files that belong to one process, through which it gets its setting and gives its answer.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;

use gridwise_check::runner::{Purpose, SETTING_VARIABLE, Solution, Variant};
use gridwise_source::Entry;
use gridwise_source::Source;
use tempfile::TempPath;

use crate::error::Error;
use crate::folder::Folder;
use crate::plan::{self, CommandLine};
use crate::process::{self, Invocation};

/// A file, and its bare name.
type Named = (TempPath, OsString);

pub struct Scratch {
    /// Where a driver writes the function's result.
    answer: Option<Named>,
    setting: Option<Named>,
}

impl Scratch {
    pub fn new(variant: &Variant, folder: &Folder) -> Result<Self, Error> {
        let file_if = |is_needed: bool| is_needed.then(|| folder.new_file()).transpose();
        Ok(Self {
            answer: file_if(variant.entry == Entry::Function)?,
            setting: file_if(variant.purpose == Purpose::Instrumented)?,
        })
    }

    pub fn has_answer(&self) -> bool {
        self.answer.is_some()
    }

    /// `line`, made to use these files.
    pub fn command(&self, mut line: CommandLine, variant: &Variant, folder: &Folder) -> Invocation {
        if let Some((script, (_, name))) = script(variant).zip(self.setting.as_ref()) {
            let own = plan::file_name(script.language);
            line.iter_mut().filter(|word| **word == *own).for_each(|word| word.clone_from(name));
        }
        line.extend(self.answer.iter().map(|(_, name)| name.clone()));
        let mut invocation = folder.command(&line);
        invocation.command.envs(self.setting.iter().map(|(_, name)| (SETTING_VARIABLE, name)));
        invocation.writable = variant.is_confined.then(|| folder.path().to_owned());
        invocation
    }

    pub fn set(&self, setting: &str, variant: &Variant) -> io::Result<()> {
        let Some((path, _)) = &self.setting else { return Ok(()) };
        match script(variant) {
            Some(script) => {
                fs::write(path, plan::script(&script.with_text(setting.to_owned()), variant.entry))
            }
            None => fs::write(path, setting),
        }
    }

    /// Empties the file, so that no answer is taken for the next case's.
    pub fn take_answer(&self, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let Some((path, _)) = &self.answer else { return Ok(None) };
        let file = File::options().read(true).write(true).open(path)?;
        let bytes = process::read_output(&file, limit)?;
        file.set_len(0)?;
        Ok(Some(bytes))
    }
}

fn script(variant: &Variant) -> Option<&Source> {
    match &variant.solution {
        Solution::Source(source) if source.language.is_script() => Some(source),
        _ => None,
    }
}
