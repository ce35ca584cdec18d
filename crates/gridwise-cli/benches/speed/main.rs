//! Times the engines against their baselines on seeded workloads, and compares their answers.
//!
//! ```text
//! cargo bench                       everything; prints the tables in docs/speed.md
//! cargo bench -- deep comb          only these workloads, or sections
//! cargo bench -- --python comb     that workload from Python, beside OpenCV and IPP
//! cargo bench -- --engine-only      skip the baselines, for profiling
//! cargo bench -- --write DIR        save the workloads as inputs for the binary
//! cargo bench -- --clones DIR       score `check` on the real programs in real.tsv
//! ```

mod baselines;
mod checker;
mod engines;
mod folder;
mod heap;
mod lines;
mod opencv;
mod process;
mod scaling;
mod timing;
mod wheel;
mod workloads;

use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
struct Options {
    /// Workloads, or the sections engines, worst, opencv, shapes, pictures, peers, holes, options, chart, text, start, scaling, check, folder, unseen, slips, pairs and tuning [default: all]
    names: Vec<String>,
    /// Time the chosen fill workloads from Python, beside OpenCV and IPP, instead
    #[arg(long)]
    python: bool,
    /// Skip the baselines
    #[arg(long)]
    engine_only: bool,
    /// Save the workloads in this folder instead of timing them
    #[arg(long, value_name = "DIR")]
    write: Option<PathBuf>,
    /// Score `check` on the sets in real.tsv instead, whose repositories are in this folder
    #[arg(long, value_name = "DIR")]
    clones: Option<PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

impl Options {
    fn wants(&self, name: &str) -> bool {
        self.names.is_empty() || self.names.iter().any(|wanted| wanted == name)
    }
}

fn main() -> std::io::Result<()> {
    let options = Options::parse();
    if let Some(clones) = &options.clones {
        let sets = ["report", "folders", "tune"].into_iter().filter(|set| options.wants(set));
        sets.for_each(|set| lines::real_table(set, clones));
        return Ok(());
    }
    for (section, workloads) in [("engines", workloads::MAIN), ("worst", workloads::WORST)] {
        let chosen: Vec<_> = workloads
            .iter()
            .filter(|workload| options.wants(section) || options.wants(workload.name))
            .collect();
        match &options.write {
            Some(folder) => chosen.iter().try_for_each(|workload| workload.write(folder))?,
            None if chosen.is_empty() => {}
            None if options.python => opencv::table(&chosen),
            None => engines::table(&chosen, options.engine_only),
        }
    }
    let sections: [(_, fn()); 16] = [
        ("opencv", || {
            opencv::table(&workloads::MAIN.iter().chain(workloads::WORST).collect::<Vec<_>>());
        }),
        ("shapes", || opencv::toolkit_table("shapes")),
        ("pictures", || opencv::toolkit_table("pictures")),
        ("peers", || opencv::toolkit_table("peers")),
        ("holes", || opencv::toolkit_table("holes")),
        ("options", || opencv::toolkit_table("options")),
        ("chart", opencv::chart),
        ("text", process::text_table),
        ("start", process::start_table),
        ("scaling", scaling::table),
        ("check", checker::time_table),
        ("folder", folder::table),
        ("unseen", checker::unseen_table),
        ("slips", || lines::slips_table("report")),
        ("pairs", || lines::pairs_table("report")),
        ("tuning", || {
            lines::slips_table("tune");
            lines::pairs_table("tune");
        }),
    ];
    for (section, table) in sections {
        if options.write.is_none() && options.wants(section) {
            table();
        }
    }
    Ok(())
}
