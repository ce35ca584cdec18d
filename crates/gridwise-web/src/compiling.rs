//! Builds C and C++ with the site's Clang, so that it takes what a judge's GCC takes.

use gridwise_check::runner::{BuildFailure, Purpose, RunError, Stack, Variant};
use gridwise_source::judge_like::as_at_a_judge;
use gridwise_source::{Entry, Language, Source, portable};
use serde_json::json;

use crate::host::{End, Host, Lack, Outcome};

/// The name under which the site compiles every program.
const STEM: &str = "gridwise_solution";
/// Errors for what a later standard has.
const TOO_NEW: &str = r"named '\w+' in (?:namespace )?'std|'(?:ranges|views|concept|erase|erase_if|ssize|popcount)'|'<=>'|C\+\+2\d|'auto' not allowed";

/// One way to build a program.
#[derive(Clone, Copy, PartialEq)]
struct Attempt {
    standard: &'static str,
    /// Whether the usual headers go first, which are compiled already and so save seconds.
    has_usual_headers: bool,
}

const C: Attempt = Attempt { standard: "gnu11", has_usual_headers: false };
const QUICK: Attempt = Attempt { standard: "gnu++17", has_usual_headers: true };
const PLAIN: Attempt = Attempt { has_usual_headers: false, ..QUICK };
const OLDER: Attempt = Attempt { standard: "gnu++14", ..PLAIN };
const NEWER: Attempt = Attempt { standard: "gnu++20", ..PLAIN };

impl Attempt {
    /// The attempt that may do better, after this one's `complaint`. Each takes seconds.
    fn next(self, complaint: &str) -> Option<Self> {
        match self {
            QUICK if portable::has_a_clash(complaint) => Some(PLAIN),
            PLAIN if portable::has_a_clash(complaint) => Some(OLDER),
            QUICK | PLAIN if Source::pattern(TOO_NEW).is_match(complaint) => Some(NEWER),
            _ => None,
        }
    }
}

/// The number by which orders name a program, and the compiler's warnings.
type Built = (usize, String);

#[derive(Default)]
pub struct Compiler {
    /// Each variant so far, and what came of it. Its place is its number.
    builds: Vec<(Variant, Result<String, BuildFailure>)>,
    /// What built the learner's own program. Its edited copies are built in no other way.
    accepted: Option<Attempt>,
}

impl Compiler {
    /// Builds `variant`, unless it has before.
    pub async fn build(
        &mut self,
        host: &Host,
        source: &Source,
        variant: &Variant,
    ) -> Result<Built, RunError<Lack>> {
        let known = self.builds.iter().position(|(known, _)| known == variant);
        let number = known.unwrap_or(self.builds.len());
        if known.is_none() {
            let built = match self.compile(host, source, variant).await {
                Err(RunError::DoesNotBuild(failure)) => Err(failure),
                built => Ok(built?),
            };
            self.builds.push((variant.clone(), built));
        }
        Ok((number, self.builds[number].1.clone().map_err(RunError::DoesNotBuild)?))
    }

    async fn compile(
        &mut self,
        host: &Host,
        source: &Source,
        variant: &Variant,
    ) -> Result<String, RunError<Lack>> {
        let rejected = |complaint| RunError::DoesNotBuild(BuildFailure::Rejected(complaint));
        let is_original = self.accepted.is_none();
        if let Some(complaint) =
            portable::missing_header(source).filter(|_| variant.purpose == Purpose::Judging)
        {
            return Err(rejected(complaint));
        } else if is_original && portable::mixes_its_readers(source) {
            return Err(RunError::Host(Lack::Module("sync_with_stdio(false) + scanf".to_owned())));
        }
        let code = portable::with_a_judges_types(&as_at_a_judge(source, false)).text;
        let first = if source.language == Language::C { C } else { QUICK };
        let mut attempts = self.accepted.or(Some(first));
        let mut complaints = Vec::new();
        while let Some(attempt) = attempts {
            let build = json!({
                "code": code,
                "support": variant.support,
                "standard": attempt.standard,
                "hasUsualHeaders": attempt.has_usual_headers,
                "purpose": match variant.purpose {
                    Purpose::Judging | Purpose::Tooling => "Judging",
                    Purpose::Instrumented => "Instrumented",
                    Purpose::Sanitizing | Purpose::Auditing => "Sanitizing",
                },
                "isFunction": variant.entry == Entry::Function,
                "hasLargeStack": variant.stack != Stack::Usual,
                "memory": variant.memory,
            });
            let order = json!({ "program": self.builds.len(), "build": build });
            let Outcome { end, stderr, .. } = host.order(&order).await?;
            let said = stderr.replace("./gridwise_", "gridwise_");
            let said =
                said.replace(&format!("{STEM}.{}", source.language.extensions()[0]), &source.name);
            match (end, portable::lacking(&said).filter(|_| is_original)) {
                (_, Some(name)) => return Err(RunError::Host(Lack::Module(name))),
                (End::Exit { code: 0 }, _) => {
                    self.accepted = Some(attempt);
                    return Ok(said);
                }
                (End::Exit { .. }, _) => {}
                _ if is_original => return Err(RunError::Host(Lack::Compiler(said))),
                _ => return Err(RunError::DoesNotBuild(BuildFailure::OverLimit)),
            }
            attempts = attempt.next(&said).filter(|_| is_original);
            complaints.push(said);
        }
        let is_sure = !is_original || portable::is_refused_anywhere(&complaints);
        let fewest = complaints.into_iter().min_by_key(|it| it.matches("error").count());
        let fewest = fewest.unwrap_or_default();
        Err(if is_sure { rejected(fewest) } else { RunError::Host(Lack::Compiler(fewest)) })
    }
}
