//! Comparisons say what changed and nothing else.

use isascope::compare::{Comparison, Counts, Kind, Matrix, Sides};
use isascope::styled::{plain, width};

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

#[cfg(feature = "app")]
mod command_line {
    use std::process::Command;

    use serde_json::{Value, json};

    /// The exit status, standard output and standard error.
    fn run(arguments: &str) -> (i32, String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_isascope"));
        let output = command.args(arguments.split(' ')).env_remove("ISASCOPE_ARCH").output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        (output.status.code().unwrap(), out, err)
    }

    fn records(arguments: &str) -> Vec<Value> {
        let (status, out, err) = run(&format!("{arguments} --json"));
        assert_eq!(status, 0, "{err}");
        out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[test]
    fn every_instruction_is_listed_with_a_group_a_description_and_an_operation() {
        for target in crate::lineage::variants() {
            let records = records(&format!("list --arch {}", target.processor.name));
            assert_eq!(records.len(), target.isa().instructions.len());
            let is_filled =
                |record: &Value, key| !matches!(record[key].as_str(), None | Some("" | "NOT_ASSIGNED" | "TODO"));
            let is_whole =
                |record: &&Value| ["group", "description", "operation"].iter().all(|key| is_filled(record, *key));
            let lacking: Vec<_> =
                records.iter().filter(|record| !is_whole(record)).map(|record| &record["name"]).collect();
            assert!(lacking.is_empty(), "{}: {lacking:?}", target.processor.name);
        }
    }

    #[test]
    fn json_has_the_agreed_keys() {
        let renamed = &records("compare rdna2 rdna3 global_load_dword")[0];
        assert_eq!([&renamed["name"], &renamed["to"]], ["global_load_dword", "global_load_b32"]);
        assert_eq!(renamed["changes"], json!(["renamed", "operands", "opcode"]));
        assert_eq!(records("compare gfx942 gfx950 --kind removed").len(), 2);
        assert_eq!(records("compare gfx942 MI300X").len(), 0);
        assert_eq!(records("list v_add_u32")[0]["archs"], json!(["gcn3"]));
        assert_eq!(records("compare --matrix s_endpgm")[0]["cells"][13]["opcode"], 0x30);
    }

    #[test]
    fn transcript() {
        let commands = [
            "list -a gfx942 -e vop2 -g valu --opcode 0x1",
            "list -a rdna3 v_addc_co_u32",
            "list -a gfx950 v_mfma_f32_16x16x8_xf32",
            "list -a gfx950 --encoding vop9",
            "list v_bcnt",
            "compare gfx942 gfx950 mfma_scale",
            "compare gcn3 gcn5 v_subrev_u32",
            "compare rdna2 rdna3 s_load --markdown",
            "compare gfx90a gfx942 --diagrams mubuf",
            "compare gfx942 gfx950 qqqq",
            "compare gfx942",
            "compare --matrix v_add_co_u32",
            "compare --matrix gfx900 gfx906 rdna3 v_dot2_f32_f16 --markdown",
        ];
        let entry = |command| {
            let (status, out, err) = run(command);
            format!("$ isascope {command}\n{out}{err}[{status}]\n\n")
        };
        insta::assert_snapshot!(commands.map(entry).concat());
    }
}
