//! Loading files in AMD's schema.

use std::path::PathBuf;

use isascope::catalog::Catalog;
use isascope::load::amd::{MAX_BYTES, Spec};
use isascope::spec::{Access, Group, Subgroup, Wave};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub const TREES: &str = include_str!("../cases/amd/trees.xml");
pub const TERMS: &str = include_str!("../cases/amd/terms.xml");

pub fn fixture(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/cases/amd").join(name)
}

fn load(text: &str) -> Spec {
    Spec::parse("test.xml", text.as_bytes()).unwrap()
}

/// The fixture with the first `from` changed to `to`, and the line of the change.
fn edited(text: &str, from: &str, to: &str) -> (String, usize) {
    let at = text.find(from).unwrap_or_else(|| panic!("the fixture has no {from}"));
    (text.replacen(from, to, 1), text[..at].matches('\n').count() + 1)
}

/// Checks the cases for the fixture called `name` against `spec`.
fn check_cases(name: &str, spec: Spec) {
    assert_eq!(spec.skipped, []);
    let mut catalog = Catalog::builtin();
    let decoder = catalog.add_spec(spec).decoder(None);
    let lines = include_str!("../cases/amd/decode.txt").lines().skip_while(|&line| line != name).skip(1);
    let cases: Vec<_> = lines.map_while(|line| line.split_once("  ")).collect();
    assert!(cases.len() > 10);
    for (hex, expected) in cases {
        let words: Vec<_> = hex.split(' ').map(|word| u32::from_str_radix(word, 16).unwrap()).collect();
        let decoded = decoder.decode_words(&[&words[..], &[0]].concat()).unwrap();
        let text = decoded.error().map_or_else(|| decoded.to_string(), |error| format!("! {error}"));
        assert_eq!((&*text, decoded.dwords()), (expected.trim(), &words[..]));
    }
}

#[test]
fn both_spellings_of_the_schema_decode() {
    for name in ["trees.xml", "terms.xml"] {
        check_cases(name, Spec::open(fixture(name)).unwrap());
    }
}

#[test]
fn a_file_saved_again_loads_the_same() {
    for text in [
        format!("\u{feff}<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!DOCTYPE Spec>\n<!-- mine -->\n{TREES}"),
        TREES.replace('\n', "\r\n"),
        TREES.replace('\n', ""),
        TREES.replace('"', "'"),
        TREES.replace("</", "\n  <!-- a comment --></"),
        TREES.replace(">VDST<", "><![CDATA[VDST]]><").replace("&amp;&amp;", "&#38;&#x26;"),
        TREES.replace("<Operands>", "<Operands><Novelty Order=\"0\"/>").replace("<BitMap>", "<BitMap><Novelty/>"),
    ] {
        let spec = load(&text);
        assert_eq!(spec.isa.instruction("v_add_f32").unwrap().description, "Sums two floats & rounds.\nNo more.");
        check_cases("trees.xml", spec);
    }
}

#[test]
fn names_flags_groups_and_types_are_the_files() {
    let (old, new) = (load(TREES), load(TERMS));
    assert_eq!([&old.architecture, &old.schema, &old.date], ["AMD CDNA 4", "1.1.0", "2025-01-02"]);
    assert_eq!(old.groups, [(Group::VectorAlu, "Arithmetic in each lane.".to_owned())]);
    let add = old.isa.instruction("v_plus_f32").unwrap();
    assert_eq!(
        (&*add.name, add.group, &*add.subgroups),
        ("v_add_f32", Group::VectorAlu, &[Subgroup::FloatingPoint][..])
    );
    let encodings: Vec<_> =
        add.forms.iter().map(|form| (&*form.layout.encoding.name, form.layout.encoding.family())).collect();
    assert_eq!(encodings, [("VOP2", "VOP2"), ("VOP2_VOP_SDWA", "VOP2")]);
    assert_eq!(*new.isa.instruction("s_load_dword").unwrap().subgroups, [Subgroup::Load, Subgroup::Static]);
    assert!(old.isa.instruction("s_waitcnt").unwrap().flow.immediate);
    let implicit = &old.isa.instruction("s_sendmsg").unwrap().implicit[0];
    assert_eq!((&*implicit.name, implicit.access), ("m0", Access::In));
    assert_eq!(new.isa.instruction("v_pk_add_f16").unwrap().forms[0].layout.operands[0].format.name, "f16x2");
    assert_eq!(old.isa.instruction("s_branch").unwrap().description, "");
}

#[test]
fn a_file_is_an_architecture_beside_the_built_in_ones() {
    let mut catalog = Catalog::builtin();
    let ids = [TREES, TREES, TERMS].map(|text| catalog.add_spec(load(text)).architecture.id.to_string());
    assert_eq!(ids, ["cdna4-xml", "cdna4-xml-2", "rdna9"]);
    assert!(catalog.find("cdna4").unwrap().architecture.is_builtin);
    let branch = catalog.find("CDNA4-XML").unwrap().decoder(None).decode_words(&[0xbf82_fffe]).unwrap();
    assert_eq!(branch.branch_distance(), Some(-4));
    let compare = |wave| catalog.find("rdna9").unwrap().decoder(wave).decode_words(&[0xd412_0000, 0x2_0501]).unwrap();
    assert_eq!(compare(None).to_string(), "v_cmp_eq_f32 s0, v1, v2");
    assert_eq!(compare(Some(Wave::Wave64)).to_string(), "v_cmp_eq_f32 s[0:1], v1, v2");
}

#[test]
fn a_wrong_file_is_refused_with_its_line_and_element() {
    let deep = "<a>".repeat(200);
    for (from, to, element, message) in [
        ("</ArchitectureName>", "</Name>", "ArchitectureName", "expected `</ArchitectureName>`"),
        (
            ">ENC_SOPP</EncodingName><EncodingCondition",
            ">ENC_X</EncodingName><EncodingCondition",
            "EncodingName",
            "ENC_X",
        ),
        (">OPR_LABEL</OperandType>", ">OPR_X</OperandType>", "OperandType", "no operand type is called OPR_X"),
        (">OPR_SREG</Subtype>", ">OPR_X</Subtype>", "Subtype", "no operand type is called OPR_X"),
        (">has_sdwa</EncodingCondition>", ">x</EncodingCondition>", "EncodingCondition", "no condition is called x"),
        (">SIMM16</FieldName><Data", ">X</FieldName><Data", "FieldName", "no field is called X"),
        (">FMT_NUM_M64<", ">FMT_X<", "DataFormatName", "no data format is called FMT_X"),
        ("<BitOffset>23<", "<BitOffset>24<", "Field", "ENCODING reaches bit 32 of an encoding of 32 bits"),
        ("<BitOffset>23<", "<BitOffset>x\x1b[2J<", "BitOffset", r"`x\u{1b}[2J` is not a valid number"),
        ("A test fixture.", "&lol;", "Copyright", "not expanded"),
        ("A test fixture.", &deep, "a", "nested more than 128 deep"),
        ("Input=\"true\"", "Input=true", "Operand", "must be enclosed"),
    ] {
        let (text, line) = edited(TREES, from, to);
        let error = Spec::parse("test.xml", text.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(&format!("test.xml:{line}: <{element}>: ")) && error.contains(message), "{error}");
    }
    for (bytes, expected) in [
        (&b"\n<IsaAdditions/>"[..], "x:2: <IsaAdditions>: not an ISA specification, whose root is <Spec>"),
        (b"<Spec>\n<ISA>", "x:2: <ISA>: the file ends before this element does"),
        (b"<Spec/><Spec/>", "x:1: a second root element starts here"),
        (b"<Spec/>", "x:1: <Spec>: <ISA> is missing"),
        (b"", "x:1: this is not XML"),
        (b"\xff\xfe<\0", "x:1: this is not UTF-8 text"),
        (&vec![0; MAX_BYTES as usize + 1], "x: a specification has at most 64 MiB"),
    ] {
        assert_eq!(Spec::parse("x", bytes).unwrap_err().to_string(), expected);
    }
}

#[test]
fn an_entry_that_is_not_understood_is_named_and_the_rest_loads() {
    let mask = format!(">{:0128b}<", 0xffff_0000u32);
    for (from, to, lost, message) in [
        (&*mask, ">0<", 1, "skipped ENC_VOP3PX2: no bits identify it"),
        (
            ">has_sdwa</EncodingCondition>",
            ">has_lit</EncodingCondition>",
            0,
            "skipped a form of V_ADD_F32: the encoding has no condition has_lit",
        ),
        (
            ">&amp;&amp;<",
            ">.novel<",
            1,
            "skipped a form of V_CNDMASK_B32: cannot evaluate `.novel` of these 2 operands",
        ),
        (">12</Opcode>", ">200</Opcode>", 1, "skipped a form of S_WAITCNT: opcode 200 does not fit SOPP"),
        (">SIMM16</FieldName><Data", ">VDST</FieldName><Data", 1, "skipped a form of S_BRANCH: SOPP has no field VDST"),
        (">S_BRANCH<", ">S\x1b<", 1, r"skipped an instruction: `S\u{1b}` is not a name"),
    ] {
        let spec = load(&edited(TREES, from, to).0);
        assert_eq!((&*spec.skipped[0].message, spec.isa.instructions.len()), (message, 10 - lost));
    }
}

#[test]
fn conditions_are_evaluated_from_the_file() {
    let field = r#"<op type=".fieldderef"><id val="INST"/><id val="SDST"/></op>"#;
    let call = |symbol: &str, operands: &str| format!(r#"<op type="{symbol}">{operands}</op>"#);
    let with = |symbol, value| call(symbol, &format!(r#"{field}<lit val="{value}"/>"#));
    for (condition, holds) in [
        (with("&lt;", 2), [true, true, false, false]),
        (with("&lt;=", 2), [true, true, true, false]),
        (with("&gt;=", 2), [false, false, true, true]),
        (with("&lt;&gt;", 2), [true, true, false, true]),
        (call("||", &(with("==", 0) + &with("&gt;", 2))), [true, false, false, true]),
        (call("!", &with(".arrayderef", 0)), [true, false, true, false]),
        (call(".arrayslice", &format!(r#"{field}<lit val="2"/><lit val="1"/>"#)), [false, false, true, true]),
    ] {
        let text = edited(TERMS, r#"<lit val="1"/>"#, &condition).0;
        let spec =
            load(&edited(&text, "!has_lit64_0&amp;!has_lit_0</EncodingCondition>", "default</EncodingCondition>").0);
        let decoder = isascope::decode::Decoder { isa: &spec.isa, wave: Wave::Wave32 };
        let decodes =
            [0, 1, 2, 3].map(|sdst| decoder.decode_words(&[0xbe80_0000 | sdst << 16]).unwrap().problem.is_none());
        assert_eq!(decodes, holds, "{condition}");
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(6), failure_persistence: None, cases: 300, ..Config::default() })]

    #[test]
    fn a_damaged_file_never_panics(
        is_old: bool,
        edits in prop::collection::vec((any::<prop::sample::Index>(), "|0|1|7|31|33|64|255|1023|4294967295|v0|VDST|OP"), 1..4),
        noise: [u32; 5],
    ) {
        let mut parts: Vec<_> = if is_old { TREES } else { TERMS }.split('<').map(str::to_owned).collect();
        let values: Vec<_> = (0..parts.len()).filter(|&at| !parts[at].trim_end().ends_with('>')).collect();
        for (index, value) in edits {
            let part = &mut parts[*index.get(&values)];
            part.replace_range(part.find('>').map_or(0, |end| end + 1).., &value);
        }
        let Ok(spec) = Spec::parse("x", parts.join("<").as_bytes()) else { return Ok(()) };
        let mut catalog = Catalog::builtin();
        let target = catalog.add_spec(spec);
        for form in target.isa().instructions.iter().flat_map(|it| &it.forms) {
            for words in [form.blank(), form.pattern().apply(isascope::bits::Words(noise))] {
                let decoded = target.decoder(None).decode_words(&words.0).unwrap();
                prop_assert!(!format!("{decoded} {:?} {}", decoded.error(), decoded.notes().len()).contains('\x1b'), "an escape");
                isascope::reference::fields(&decoded);
            }
        }
    }
}

#[test]
fn an_opcode_that_spills_out_of_its_field_does_not_identify_the_encoding() {
    let binary = |word: u32| format!(">{word:064b}<");
    // The mask and one identifier take in bit 0, which is OFFSET's.
    let text = edited(TREES, &binary(0xfdfc_c000), &binary(0xfdfc_c001)).0;
    let spec = load(&edited(&text, &binary(0xdd08_8000), &binary(0xdd08_8001)).0);
    let decoded = isascope::Decoder { isa: &spec.isa, wave: Wave::Wave64 }.decode_words(&[0xdc50_8001, 0x0102_0002]);
    assert_eq!(decoded.unwrap().to_string(), "global_load_dword v1, v2, s[2:3] offset:1");
}

#[test]
fn opm_is_the_top_bit_of_an_opcode() {
    let spec = load(&TREES.replace(">SC0<", ">OPM<").replace(">20</Opcode>", ">148</Opcode>"));
    let decoder = isascope::Decoder { isa: &spec.isa, wave: Wave::Wave64 };
    let text = |first| decoder.decode_words(&[first, 0x0102_0002]).unwrap().to_string();
    assert_eq!(text(0xdc51_8000), "global_load_dword v1, v2, s[2:3]");
    assert!(text(0xdc50_8000).starts_with(".long"));
}
