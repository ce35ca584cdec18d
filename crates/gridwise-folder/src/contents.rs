//! A problem's folder, read into its programs and fixed inputs.

use std::fs;
use std::path::{Path, PathBuf};

use gridwise::internal::decode;
use gridwise_messages::{Message, message};
use gridwise_source::{Language, Source};

use crate::metadata::{self, Metadata};
use crate::names::{file_name, is_a_header, is_an_input, is_nearly_named_as, language, named_as};
use crate::program::{MAX_TEXT, Program, Role};
use crate::sample::{Draft, Origin};
use crate::starter;
use crate::warnings::{Kind, Warning};

const TESTLIB: &str = "testlib.h";

pub struct Contents {
    /// The folder's own name.
    pub name: String,
    pub metadata: Metadata,
    /// In the order of their names. The first gives the answers.
    pub references: Vec<Program>,
    pub generators: Vec<Program>,
    /// The generators of one fixed input each, with its answer if that is stored.
    pub singlegens: Vec<(Program, Option<Stored>)>,
    pub validator: Option<Program>,
    pub checker: Option<Program>,
    pub fixed: Vec<Draft>,
    /// About the files that look like programs, but are passed over.
    pub warnings: Vec<Warning>,
}

/// An answer, and the name of its file.
pub type Stored = (String, String);

impl Contents {
    pub fn read(folder: &Path) -> Result<Self, Message> {
        let files = files_in(folder)?;
        let metadata = Metadata::read(folder)?;
        let mut warnings = Vec::new();
        let mut programs = |role| {
            let (known, unknown): (Vec<_>, Vec<_>) =
                named_as(role, &files).partition(|it| language(it).is_some());
            if let ([], [name, ..]) = (&known[..], &unknown[..]) {
                return Err(message!(folder_unknown_language, name = name.as_path()));
            }
            let warning = |path: &PathBuf, kind| Warning::new(&file_name(path), kind);
            warnings.extend(unknown.into_iter().map(|it| warning(it, Kind::UnknownLanguage)));
            let misspelt =
                files.iter().filter(|it| known.is_empty() && is_nearly_named_as(role, it));
            warnings.extend(misspelt.map(|it| warning(it, Kind::Misspelt)));
            known
                .into_iter()
                .map(|path| program(role, path, &metadata, &files))
                .collect::<Result<Vec<_>, _>>()
        };
        let references = programs(Role::Reference)?;
        if references.is_empty() {
            return Err(message!(folder_no_reference, folder));
        }
        let generators = programs(Role::Generator)?;
        let with_answer = |singlegen: Program| {
            let stored = stored(&singlegen.path.with_added_extension("out"))?;
            Ok((singlegen, stored))
        };
        let singlegens = programs(Role::Singlegen)?
            .into_iter()
            .map(with_answer)
            .collect::<Result<Vec<_>, Message>>()?;
        let (validator, checker) =
            (only(programs(Role::Validator)?)?, only(programs(Role::Checker)?)?);
        if metadata.is_special_judge && checker.is_none() {
            return Err(message!(folder_no_checker, name = folder.join(metadata::FILE).as_path()));
        }
        let fixed = files.iter().filter(|path| is_an_input(path)).map(|it| fixed(it, Origin::File));
        let mut fixed = fixed.collect::<Result<Vec<_>, _>>()?;
        if metadata.output_only {
            fixed.push(Draft { text: String::new(), origin: Origin::NoInput, stored: None });
        }
        if fixed.is_empty() && generators.is_empty() && singlegens.is_empty() {
            return Err(message!(folder_no_inputs, folder));
        }
        let name = file_name(&fs::canonicalize(folder).unwrap_or_else(|_| folder.to_owned()));
        Ok(Self {
            name,
            metadata,
            references,
            generators,
            singlegens,
            validator,
            checker,
            fixed,
            warnings,
        })
    }

    /// The answer that is stored with the fixed input from `origin`.
    pub fn stored(&self, origin: &Origin) -> Option<&str> {
        Some(&self.fixed.iter().find(|it| it.origin == *origin)?.stored.as_ref()?.0)
    }

    /// The programs that decide what the cases are. Further references only confirm a failure.
    pub fn case_makers(&self) -> impl Iterator<Item = &Program> {
        let singlegens = self.singlegens.iter().map(|(singlegen, _)| singlegen);
        let others = self.generators.iter().chain(&self.validator).chain(&self.checker);
        self.references[..1].iter().chain(others).chain(singlegens)
    }
}

/// The regular files in `folder`, by name. Reading a pipe or a device could wait for ever.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Message> {
    let paths = fs::read_dir(folder).and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> =
        paths.map_err(|cause| message!(cannot_read, name = folder, cause = &cause))?;
    paths.retain(|path| path.is_file() && !file_name(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

fn only(mut programs: Vec<Program>) -> Result<Option<Program>, Message> {
    match &programs[..] {
        [one, other, ..] => {
            Err(message!(folder_two_of_a_kind, name = one.path.as_path(), other = other.name()))
        }
        _ => Ok(programs.pop()),
    }
}

fn bytes_of(name: &Path) -> Result<Vec<u8>, Message> {
    if name.metadata().is_ok_and(|file| file.len() > MAX_TEXT as u64) {
        return Err(message!(folder_file_too_large, name, mebibytes = MAX_TEXT >> 20));
    }
    fs::read(name).map_err(|cause| message!(cannot_read, name, cause = &cause))
}

fn text_of(name: &Path) -> Result<String, Message> {
    Ok(decode(&bytes_of(name)?).replace("\r\n", "\n").replace('\r', "\n"))
}

fn stored(path: &Path) -> Result<Option<Stored>, Message> {
    path.is_file().then(|| Ok((text_of(path)?, file_name(path)))).transpose()
}

/// The input in a file, with the answer that is stored beside it.
pub fn fixed(path: &Path, origin: fn(String) -> Origin) -> Result<Draft, Message> {
    let is_text = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"));
    let bare = if is_text { path.with_extension("") } else { path.to_owned() };
    let answers = [bare.with_extension("out.txt"), bare.with_extension("out")];
    let stored = answers.iter().find(|it| it.is_file()).map_or(Ok(None), |it| stored(it))?;
    Ok(Draft { stored, ..Draft::new(&text_of(path)?, origin(file_name(path))) })
}

fn program(
    role: Role,
    path: &Path,
    metadata: &Metadata,
    files: &[PathBuf],
) -> Result<Program, Message> {
    let name = file_name(path);
    let mut source =
        Source::new(&name, language(path).expect("it was chosen for it"), &bytes_of(path)?);
    if let Some(tag) = metadata.codes.as_ref().and_then(|codes| codes.get(&name)) {
        let yaml = path.with_file_name(metadata::FILE);
        let unknown = || message!(folder_unknown_tag, name = yaml.as_path(), tag, file = &name);
        (source.language, source.dialect) = Language::tagged(tag).ok_or_else(unknown)?;
    }
    if starter::is_unfilled(&source) {
        return Err(match role {
            Role::Validator => message!(folder_unfilled_validator, name = path),
            _ => message!(folder_unfilled_starter, name = path),
        });
    }
    let mut headers: Vec<_> = files
        .iter()
        .filter(|it| is_a_header(it) && source.language.is_c_family())
        .cloned()
        .collect();
    let includes_testlib = Source::pattern(r#"(?m)^\s*#\s*include\s*["<]testlib\.h"#);
    if includes_testlib.is_match(&source.without_comments())
        && !headers.iter().any(|it| it.ends_with(TESTLIB))
    {
        headers.push(testlib_above(path).ok_or_else(|| message!(folder_no_testlib, name = path))?);
    }
    let header = |path: &PathBuf| Ok((format!("include/{}", file_name(path)), text_of(path)?));
    let headers = headers.iter().map(header).collect::<Result<_, Message>>()?;
    Ok(Program::new(role, path, source, headers))
}

/// A problem's folder may be a link to another, so it is looked for above both.
fn testlib_above(program: &Path) -> Option<PathBuf> {
    let paths = [std::path::absolute(program), fs::canonicalize(program)].into_iter().flatten();
    let beside = |folder: &Path| folder.join("third_party").join("testlib").join(TESTLIB);
    paths.into_iter().find_map(|path| path.ancestors().map(beside).find(|it| it.is_file()))
}
