//! An instruction is followed across architectures, and `specs/renames.xml` is true to the instruction sets.

use std::sync::LazyLock;

use isascope::catalog::{Catalog, Target};
use isascope::lineage::{Advice, Places, counterpart};

pub static CATALOG: LazyLock<Catalog> = LazyLock::new(Catalog::builtin);

pub fn target(name: &str) -> Target<'static> {
    CATALOG.find(name).unwrap()
}

pub fn variants() -> impl Iterator<Item = Target<'static>> {
    CATALOG.variants()
}

/// Runs the lines `QUESTION ==> EXPECTED` of a file. `wrong` gives the actual answer where it is not acceptable.
pub fn run_cases(file: &str, wrong: impl Fn(&str, &str) -> Option<String>) {
    let lines = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let cases: Vec<_> = lines.map(|line| line.split_once(" ==>").expect(line)).collect();
    assert!(cases.len() > 10);
    let failure = |&(question, expected): &(&str, &str)| {
        wrong(question, expected.trim())
            .map(|actual| format!("{question}\n  expected{expected}\n  got      {actual}\n"))
    };
    let failures: String = cases.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn cases() {
    run_cases(include_str!("../cases/lineage.txt"), |question, expected| {
        let words: Vec<_> = question.split(' ').collect();
        let (from, name) = (target(words[0]), words[1]);
        let instruction = || from.isa().instruction(name).expect(question);
        let actual = match words[2..] {
            ["on", to] => counterpart(from, instruction(), target(to)).map_or("-", |it| &it.name).to_owned(),
            ["places"] => Places::of(&CATALOG, from, instruction()).to_string(),
            ["advice"] => Advice::new(&CATALOG, Some(from), name).to_string(),
            _ => panic!("{question}"),
        };
        (actual != expected).then_some(actual)
    });
}

#[test]
fn every_name_in_the_renames_exists_and_leads_to_the_others() {
    let lines = include_str!("../../specs/renames.xml")
        .lines()
        .filter_map(|line| line.split_once("<same names=\"")?.1.split('"').next());
    let lineages: Vec<_> = lines.collect();
    assert!(lineages.len() > 300);
    let mut faults = Vec::new();
    for lineage in lineages {
        let mut homes = Vec::new();
        for word in lineage.split(' ') {
            let own = |target: Target<'static>, name| {
                Some((target, target.isa().instruction(name).filter(|it| it.name == name)?))
            };
            // A name without architectures may have another meaning on the oldest ones, so take the newest.
            let found: Vec<_> = match word.split_once('@') {
                Some((name, ids)) => ids.split(',').map(|id| own(target(id), name)).collect(),
                None => vec![variants().filter_map(|target| own(target, word)).last()],
            };
            faults.extend(found.iter().filter(|it| it.is_none()).map(|_| format!("no {word}")));
            homes.extend(found.into_iter().flatten());
        }
        for pair in homes.windows(2) {
            let [(from, old), (to, new)] = pair else { unreachable!() };
            if counterpart(*from, old, *to).is_none_or(|it| it.name != new.name) {
                faults.push(format!("{} does not lead to {}", old.name, new.name));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn following_an_instruction_there_and_back_returns_to_it() {
    for (from, to) in variants().flat_map(|from| variants().step_by(3).map(move |to| (from, to))) {
        for instruction in &from.isa().instructions {
            let back = counterpart(from, instruction, to).map(|other| counterpart(to, other, from).map(|it| &it.name));
            assert!(
                back.is_none_or(|name| name == Some(&instruction.name)),
                "{} via {}",
                instruction.name,
                to.processor.name
            );
        }
    }
}

#[test]
fn advice_repeats_no_escape_and_little_of_a_huge_name() {
    let advice = Advice::new(&CATALOG, None, &"\x1b[2J".repeat(10_000)).to_string();
    assert!(!advice.contains('\x1b') && advice.len() < 300, "{advice}");
}
