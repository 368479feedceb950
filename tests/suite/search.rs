//! Queries find what their author meant, and little else.

use std::sync::LazyLock;

use isascope::search::{Index, Query, Reason};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::lineage::{run_cases, target};

static INDEX: LazyLock<Index> =
    LazyLock::new(|| Index::new(["gfx942", "cdna2", "rdna2", "rdna3", "rdna4"].map(target)));

#[test]
fn cases() {
    run_cases(include_str!("../cases/search.txt"), |question, expected| {
        let (name, query) = question.split_once(' ').unwrap();
        let hits = INDEX.search(&Query::parse(query)).hits;
        let names: Vec<_> =
            hits.iter().filter(|hit| hit.target == target(name)).map(|hit| hit.name().replace(' ', "_")).collect();
        let has = |name: &str| names.iter().any(|it| it == name);
        let (first, rest) = expected.split_once("...").map_or((expected, None), |(first, rest)| (first, Some(rest)));
        let first: Vec<_> = first.split_whitespace().collect();
        let is_right = match rest {
            None => names == first,
            Some(rest) => {
                names.get(..first.len()).is_some_and(|start| *start == first[..])
                    && rest.split_whitespace().all(|word| has(&word[1..]) == word.starts_with('+'))
            }
        };
        (!is_right).then(|| names[..names.len().min(12)].join(" "))
    });
}

#[test]
fn every_name_finds_itself_first() {
    let index = Index::new([target("cdna4")]);
    for instruction in target("cdna4").isa().instructions.iter().step_by(3) {
        let results = index.search(&Query::parse(&instruction.name));
        assert_eq!((results.hits[0].name(), results.hits[0].reason), (&*instruction.name, Reason::Exact));
    }
}

#[test]
fn matched_letters_are_marked() {
    let marked = |query, name: &str| {
        let positions = INDEX.search(&Query::parse(query)).positions(name);
        name.char_indices().map(|(at, it)| if positions.contains(&at) { it } else { '.' }).collect::<String>()
    };
    assert_eq!(marked("add f32", "ds_add_rtn_f32"), "...add.....f32");
    assert_eq!(marked("vaddf32", "v_add_f32"), "v.add.f32");
    assert_eq!(marked("population count", "v_bcnt_u32_b32"), "..............");
}

#[test]
fn a_filter_that_names_nothing_says_so() {
    for (query, start) in [
        ("enc:vop9", "there is no encoding \"vop9\"; there are DS, "),
        ("group:alu", "there is no group \"alu\"; there are SALU, "),
        ("op:-1", "\"-1\" is not an opcode"),
    ] {
        let results = INDEX.search(&Query::parse(query));
        assert!(results.hits.is_empty() && results.problem.unwrap().to_string().starts_with(start), "{query}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_is_a_query(text in "(v_|add|_e32|enc:|op:|group:|[_ ,:a-f0-9éİ]|\\PC){0,8}") {
        let results = INDEX.search(&Query::parse(&text));
        for hit in results.hits.iter().take(5) {
            prop_assert!(results.positions(hit.name()).iter().all(|&at| at < hit.name().len()));
        }
    }
}
