//! Comparisons say what changed and nothing else.

use isascope::catalog::Catalog;
use isascope::compare::{Comparison, Counts, Kind, Matrix, Sides};
use isascope::export;
use isascope::load::amd::Spec;
use isascope::styled::{Line, plain, width};

use crate::lineage::{CATALOG, run_cases, target, variants};

#[test]
fn cases() {
    run_cases(include_str!("../cases/compare.txt"), |question, expected| {
        let words: Vec<_> = question.split(' ').collect();
        let comparison = Comparison::new(target(words[0]), target(words[1]));
        let (what, details) = match words[2..] {
            ["encoding", name] => {
                let pair = comparison.encodings.iter().find(|pair| pair.name() == name).expect(question);
                (plain(&pair.headline()), plain(&pair.digest()))
            }
            _ => {
                let pair = comparison.pairs.iter().find(|pair| pair.name() == words[2]).expect(question);
                let with_name =
                    |kind: Kind| [kind.id()].into_iter().chain(pair.new_name().filter(|_| kind == Kind::Renamed));
                let kinds = pair.kinds().flat_map(with_name).chain((!pair.is_changed()).then_some("unchanged"));
                let details: Vec<_> = pair.differences.iter().map(|it| plain(&it.line())).collect();
                (kinds.collect::<Vec<_>>().join(" "), details.join("; "))
            }
        };
        let actual = if details.is_empty() { what } else { format!("{what} | {details}") };
        (actual != expected).then_some(actual)
    });
}

#[test]
fn nothing_differs_from_itself() {
    for target in variants() {
        let comparison = Comparison::new(target, target);
        assert_eq!(Counts::new(&comparison.pairs).unchanged, target.isa().instructions.len());
        assert_eq!(comparison.encodings.len(), target.isa().encodings.len());
        assert!(comparison.encodings.iter().all(|pair| !pair.is_changed()));
    }
}

#[test]
fn the_reverse_comparison_mirrors_the_counts_and_loses_nothing() {
    for (from, to) in variants().zip(variants().skip(3)) {
        let (there, back) = (Comparison::new(from, to), Comparison::new(to, from));
        let [counts, mirrored] = [&there, &back].map(|comparison| Counts::new(&comparison.pairs));
        let mirror = [Kind::Added, Kind::Removed, Kind::Renamed, Kind::Operands, Kind::Encodings, Kind::Opcode];
        assert_eq!(Kind::ALL.map(|kind| counts.of(kind)), mirror.map(|kind| mirrored.of(kind)));
        assert_eq!(there.pairs.len() - counts.of(Kind::Added), from.isa().instructions.len());
        assert_eq!(there.pairs.len() - counts.of(Kind::Removed), to.isa().instructions.len());
        for (side, target) in [from, to].into_iter().enumerate() {
            let is_listed =
                |name| there.encodings.iter().any(|pair| pair.sides.each()[side].is_some_and(|it| it.name == name));
            assert!(target.isa().encodings.iter().all(|encoding| is_listed(encoding.name.clone())));
        }
    }
}

#[test]
fn renamed_encodings_pair_by_their_instructions() {
    let comparison = Comparison::new(target("rdna3"), target("rdna4"));
    let renames: Vec<_> = comparison.encodings.iter().filter_map(|it| Some((it.name(), it.new_name()?))).collect();
    for rename in
        [("MUBUF", "VBUFFER"), ("MTBUF", "VBUFFER"), ("MIMG", "VIMAGE"), ("MIMG", "VSAMPLE"), ("FLAT", "VFLAT")]
    {
        assert!(renames.contains(&rename), "{rename:?} in {renames:?}");
    }
    assert!(comparison.encodings.iter().all(|pair| !matches!(pair.sides, Sides::New(_))));
    for (pair, columns) in comparison.encodings.iter().flat_map(|pair| [(pair, 40), (pair, 76)]) {
        assert!(comparison.diagrams(pair, columns).iter().all(|line| width(line) <= columns), "{}", pair.name());
    }
}

#[test]
fn a_reused_name_is_pointed_out() {
    let comparison = Comparison::new(target("gcn3"), target("gcn5"));
    let pairs: Vec<_> = comparison.pairs.iter().filter(|pair| pair.name() == "v_add_u32").collect();
    assert_eq!(
        pairs.iter().map(|pair| pair.kinds().next()).collect::<Vec<_>>(),
        [Some(Kind::Added), Some(Kind::Renamed)]
    );
    assert_eq!(comparison.reuse(pairs[1]).unwrap(), "on gfx900 the name v_add_u32 is another instruction");
}

#[test]
fn a_listing_picks_the_instructions_that_it_names() {
    let comparison = Comparison::new(target("gfx942"), target("rdna4"));
    let used =
        comparison.used_in("\u{feff}kernel:\r\n\tS_BARRIER\r\n\tv_mov_b32_e32 v0, s1 ; again\r\n\tv_mov_b32 v1, 0\r\n");
    assert_eq!(used.iter().map(|&row| comparison.pairs[row].name()).collect::<Vec<_>>(), ["s_barrier", "v_mov_b32"]);
}

#[test]
fn the_matrix_has_each_instruction_once() {
    let matrix = Matrix::of_all(&CATALOG);
    for (column, architecture) in CATALOG.architectures().iter().enumerate() {
        let cells = matrix.rows.iter().filter_map(|row| row.cells[column]);
        let mut names: Vec<_> = cells.map(|cell| cell.spelling().0).collect();
        let mut all: Vec<_> =
            architecture.variants().flat_map(|it| &it.isa().instructions).map(|it| &*it.name).collect();
        names.sort_unstable();
        all.sort_unstable();
        all.dedup();
        assert_eq!(names, all, "{}", architecture.id);
    }
}

/// The changed instructions and encodings between a built-in architecture and its export, once `edit` has had that.
fn disagreements(id: &str, edit: impl Fn(String) -> String) -> Vec<String> {
    let mut catalog = Catalog::builtin();
    catalog.add_spec(Spec::parse(id, edit(export::to_xml(target(id))).as_bytes()).unwrap());
    let comparison = Comparison::new(target(id), catalog.targets().next_back().unwrap());
    let text = |headline: Line, digest: Line| format!("{} {}", plain(&headline), plain(&digest)).trim().to_owned();
    let pairs = comparison.pairs.iter().filter(|pair| pair.is_changed());
    let encodings = comparison.encodings.iter().filter(|pair| pair.is_changed());
    let encodings = encodings.map(|pair| text(pair.headline(), pair.digest()));
    pairs.map(|pair| text(pair.headline(), comparison.digest(pair))).chain(encodings).collect()
}

#[test]
fn a_file_disagrees_only_where_its_facts_do() {
    assert_eq!(disagreements("gcn2", |xml| xml), [""; 0]);
    let edit = |mut xml: String| {
        for (name, from, to) in [
            ("S_MOV_B32", ">3</Opcode>", ">99</Opcode>"),
            ("S_NOT_B32", "<OperandSize>32", "<OperandSize>64"),
            ("S_BREV_B32", "S_BREV_B32", "S_REVERSE_B32"),
        ] {
            let start = xml.find(&format!("<InstructionName>{name}<")).unwrap();
            let end = start + xml[start..].find("</Instruction>").unwrap();
            xml.replace_range(start..end, &xml[start..end].replace(from, to));
        }
        // Other names for an encoding and a field are no disagreement.
        xml.replace("MUBUF", "BUFFER").replace(">SLC<", ">STREAM<")
    };
    let expected = [
        "~ s_brev_b32 → s_reverse_b32",
        "~ s_not_b32 sdst 32 bits → 64 bits; ssrc0 32 bits → 64 bits",
        "~ s_mov_b32 SOP1 0x03 → 0x63",
    ];
    assert_eq!(disagreements("gcn2", edit), expected);
}

#[cfg(feature = "app")]
#[test]
fn transcript() {
    crate::command_line::check_transcript("compare.txt");
}

/// Not in the transcript, where a heading would be a comment.
#[cfg(feature = "app")]
#[test]
fn markdown() {
    let output = crate::command_line::isascope("compare rdna2 rdna3 s_ff1 --markdown").output().unwrap();
    let expected = "# RDNA 2 (gfx1030) → RDNA 3 (gfx1100)

2 renamed · 2 renumbered · 0 unchanged

## Renamed (2)

| Name | Details |
|---|---|
| `s_ff1_i32_b32 → s_ctz_i32_b32` | SOP1 0x13 → 0x08 |
| `s_ff1_i32_b64 → s_ctz_i32_b64` | SOP1 0x14 → 0x09 |
";
    assert_eq!(String::from_utf8(output.stdout).unwrap(), expected);
}

#[cfg(feature = "app")]
#[test]
fn every_instruction_is_listed_with_a_group_a_description_and_an_operation() {
    for target in variants() {
        let output = crate::command_line::isascope(&format!("list --json --arch {}", target.processor.name)).output();
        let output = String::from_utf8(output.unwrap().stdout).unwrap();
        assert_eq!(output.lines().count(), target.isa().instructions.len());
        for line in output.lines() {
            let record: serde_json::Value = serde_json::from_str(line).unwrap();
            let is_filled = |key| !matches!(record[key].as_str(), None | Some("" | "NOT_ASSIGNED" | "TODO"));
            assert!(["group", "description", "operation"].into_iter().all(is_filled), "{line}");
        }
    }
}

#[test]
fn operands_that_changed_alike_are_named_together() {
    let comparison = Comparison::new(target("cdna3"), target("rdna4"));
    let pair = comparison.pairs.iter().find(|pair| pair.name() == "ds_write2_b32").unwrap();
    assert_eq!(plain(&pair.line_of(Kind::Operands)), "data0 and data1 no longer take aN");
}
