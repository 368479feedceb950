//! The reference: its prose is complete, its examples are true, and its pages look right at any width.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use isascope::bits::Words;
use isascope::catalog::{Architecture, Catalog, Target};
use isascope::diagram::{self, Diagram};
use isascope::reference;
use isascope::spec::Notation;
use isascope::styled::{self, Line, Link, Role, Topic};
use proptest::prelude::*;

static CATALOG: LazyLock<Catalog> = LazyLock::new(Catalog::builtin);

fn variants() -> impl Iterator<Item = Target<'static>> {
    CATALOG.architectures().iter().flat_map(Architecture::variants)
}

fn text(lines: &[Line]) -> String {
    lines.iter().map(|line| styled::plain(line).trim_end().to_owned() + "\n").collect()
}

fn assert_none(faults: BTreeSet<String>) {
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), Vec::from_iter(faults).join("\n"));
}

#[test]
fn every_instruction_has_a_description_and_an_operation() {
    let mut faults = BTreeSet::new();
    for target in variants() {
        for instruction in &target.isa().instructions {
            let about = reference::describe(target, instruction);
            let is_unfilled = [about.text, about.operation].iter().any(|text| text.contains(['{', '}']));
            if !about.summary.ends_with('.') || about.operation.is_empty() || is_unfilled {
                faults.insert(format!("{} on {}", instruction.name, target.architecture.id));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn a_description_names_only_its_own_architectures_wait_counters() {
    let counters = ["vmcnt", "vscnt", "lgkmcnt", "loadcnt", "storecnt", "samplecnt", "bvhcnt", "dscnt", "kmcnt"];
    let mut faults = BTreeSet::new();
    for target in variants() {
        let has = |name: &str| target.isa().instruction(name).is_some();
        let is_own = |counter: &str| match has("s_wait_loadcnt") {
            true => has(&format!("s_wait_{counter}")),
            false => matches!(counter, "vmcnt" | "lgkmcnt") || has(&format!("s_waitcnt_{counter}")),
        };
        for instruction in &target.isa().instructions {
            let words = reference::describe(target, instruction).text.split(|it: char| !it.is_alphabetic());
            let foreign = words.filter(|word| counters.contains(word) && !is_own(word));
            faults.extend(foreign.map(|it| format!("{it} in {} on {}", instruction.name, target.architecture.id)));
        }
    }
    assert_none(faults);
    for (architecture, counter) in [("cdna3", "vmcnt"), ("rdna2", "vscnt"), ("rdna4", "storecnt")] {
        let target = CATALOG.find(architecture).unwrap();
        let store = target.isa().instruction("buffer_store_format_x").unwrap();
        assert!(reference::describe(target, store).text.ends_with(&format!("It counts in {counter}.")));
    }
}

#[test]
fn every_topic_and_field_has_a_text() {
    let mut faults = BTreeSet::new();
    for target in variants() {
        let mut check = |text: &str, what: String| {
            faults.extend(text.is_empty().then(|| format!("{what} on {}", target.architecture.id)))
        };
        for topic in reference::topics(target) {
            check(&reference::introduction(target, &topic), format!("{} {}", topic.sort(), topic.name()));
        }
        for encoding in &target.isa().encodings {
            for field in &encoding.fields {
                check(
                    &reference::describe_field(target, field, encoding),
                    format!("field {} of {}", field.name, encoding.name),
                );
            }
        }
        for layout in target.isa().instructions.iter().flat_map(|it| &it.forms).map(|form| &form.layout) {
            for modifier in &layout.modifiers {
                let text = reference::describe_modifier(target, &modifier.name, &layout.encoding);
                check(&text, format!("modifier {} in {}", modifier.name, layout.encoding.family()));
            }
            for (notation, _) in layout.notations() {
                let Notation::Packed(packed) = notation else { continue };
                for field in &packed.fields {
                    check(
                        &reference::describe_part(target, field, &packed.name),
                        format!("field {} of {}", field.name, packed.name),
                    );
                }
            }
        }
    }
    assert_none(faults);
}

#[test]
fn every_form_has_an_example_that_decodes_to_it_without_notes() {
    let mut faults = BTreeSet::new();
    for target in variants() {
        for &wave in &target.architecture.waves {
            for instruction in &target.isa().instructions {
                for form in &instruction.forms {
                    let is_true = reference::example_on(target, Some(wave), form).is_some_and(|example| {
                        let bytes = example.bytes();
                        let again: Vec<_> = target.decoder(Some(example.wave)).decode(&bytes).collect();
                        matches!(&*again, [only] if only.notes().is_empty() && only.matches().any(|it| std::ptr::eq(it.form, form)))
                    });
                    let name = || {
                        format!("{} as {} on {}", instruction.name, form.layout.encoding.name, target.processor.name)
                    };
                    faults.extend((!is_true).then(name));
                }
            }
        }
    }
    assert_none(faults);
}

#[test]
fn a_page_knows_where_its_instruction_exists_without_loading_other_instruction_sets() {
    let unloaded = Catalog::builtin();
    let names = BTreeSet::from_iter(variants().flat_map(|target| &target.isa().instructions).map(|it| &*it.name));
    for (index, (loaded, fresh)) in
        variants().zip(unloaded.architectures().iter().flat_map(Architecture::variants)).enumerate()
    {
        // Each variant is asked about a different sixteenth of the names, since an answer takes a scan.
        for name in names.iter().skip(index % 16).step_by(16) {
            assert_eq!(fresh.has(name), loaded.has(name), "{name} on {}", loaded.processor.name);
        }
    }
    let topic = Topic::Instruction("v_dot2c_f32_f16".into());
    let page =
        |catalog: &Catalog| reference::page(catalog, catalog.find("gfx1030").unwrap(), None, &topic, 80).unwrap();
    assert_eq!(page(&unloaded), page(&CATALOG));
    assert_eq!(unloaded.architectures().iter().flat_map(Architecture::variants).filter(|it| it.is_loaded()).count(), 1);
}

/// Every page of a target but the instructions', and one instruction's for each different list of encodings.
fn sample(target: Target) -> Vec<Topic> {
    let mut seen = BTreeSet::new();
    let encodings = |it: &isascope::spec::Instruction| {
        Vec::from_iter(it.forms.iter().map(|form| form.layout.encoding.name.clone()))
    };
    let instructions = target.isa().instructions.iter().filter(|it| seen.insert(encodings(it)));
    instructions.map(|it| Topic::Instruction(it.name.to_string())).chain(reference::topics(target)).collect()
}

#[test]
fn pages_keep_to_their_width_and_their_links_lead_somewhere() {
    let mut widths = (1..=130).cycle();
    for target in variants() {
        let topics = reference::topics(target);
        for (topic, width) in sample(target).into_iter().zip(&mut widths) {
            let page = reference::page(&CATALOG, target, None, &topic, width).unwrap_or_else(|| panic!("no {topic:?}"));
            assert!(page.iter().all(|line| styled::width(line) <= width), "{topic:?} at {width}:\n{}", text(&page));
            for link in page.iter().flatten().filter_map(|span| span.link.as_ref()) {
                let exists = match link {
                    Link::Page(Topic::Instruction(name)) => target.isa().instruction(name).is_some(),
                    Link::Page(other) => topics.contains(other),
                    Link::PageOn(processor, Topic::Instruction(name)) => {
                        CATALOG.find(processor).unwrap().isa().instruction(name).is_some()
                    }
                    Link::PageOn(processor, _) => CATALOG.find(processor).is_ok(),
                    Link::Example(bytes) => target.decoder(None).decode(bytes).all(|it| it.problem.is_none()),
                };
                assert!(exists, "{topic:?} on {} leads to {link:?}", target.processor.name);
            }
        }
    }
}

#[test]
fn narrowing_a_page_loses_none_of_its_prose() {
    let target = CATALOG.find("rdna3").unwrap();
    let topic = Topic::Instruction("image_sample_d".into());
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let prose = squeezed(&reference::introduction(target, &topic));
    for width in 1..=130 {
        let page = reference::page(&CATALOG, target, None, &topic, width).unwrap();
        assert!(page.iter().all(|line| styled::width(line) <= width), "at {width}:\n{}", text(&page));
        assert!(squeezed(&text(&page)).contains(&prose), "at {width}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: proptest::test_runner::RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_diagram_shows_each_bit_where_its_map_says(
        target in proptest::sample::select(Vec::from_iter(variants())),
        bytes in proptest::collection::vec(any::<u8>(), 1..24),
        width in 0..210usize,
    ) {
        let decoded = target.decoder(None).decode_at(&bytes, 0).unwrap();
        let drawing = diagram::explain(&decoded, width);
        prop_assert!(drawing.lines.iter().all(|line| styled::width(line) <= width));
        for bit in Words::first(decoded.size / 4).ones().filter(|_| width >= 3) {
            let (line, column) = drawing.position(bit).unwrap();
            let digit = styled::plain(&drawing.lines[line]).chars().nth(column);
            prop_assert_eq!(digit, Some(if bit.is_set(&decoded.words) { '1' } else { '0' }));
            prop_assert_eq!(drawing.bit_at(line, column), Some(bit));
        }
        prop_assert_eq!(styled::plain(&reference::styled(&decoded)), decoded.to_string());
        let shown = text(&drawing.lines);
        for field in reference::fields(&decoded).into_iter().filter(|_| width >= 50) {
            prop_assert!(decoded.problem.is_some() || !field.meaning.is_empty());
            prop_assert!(field.is_idle || field.name == "ENCODING" || shown.contains(field.name), "{} is missing from\n{}", field.name, shown);
        }
    }
}

#[test]
fn a_field_has_one_colour_in_the_text_and_in_the_diagram() {
    let decoded = CATALOG.find("cdna3").unwrap().decoder(None).decode_words(&[0x0202_0702]).unwrap();
    let (line, drawing) = (reference::styled(&decoded), Diagram::of_decoded(&decoded).draw(80));
    let role = |spans: &[styled::Span], text| spans.iter().find(|span| span.text.trim() == text).unwrap().role;
    let roles = [("v1", "VDST"), ("v2", "SRC0"), ("v3", "VSRC1")].map(|(operand, field)| {
        assert_eq!(role(&line, operand), role(&drawing.lines.concat(), field));
        let Role::Field(colour) = role(&line, operand) else { panic!("{operand} has no field's colour") };
        colour
    });
    assert_eq!(BTreeSet::from(roles).len(), 3);
}

/// The lines of a file of cases, each as an architecture, a width and the rest.
fn cases(file: &'static str) -> impl Iterator<Item = (&'static str, Target<'static>, usize, &'static str)> {
    file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(|line| {
        let [architecture, width, rest] = *Vec::from_iter(line.splitn(3, ' ')) else { panic!("{line}") };
        (line, CATALOG.find(architecture).unwrap(), width.parse().unwrap(), rest)
    })
}

#[test]
fn diagrams() {
    let shown = cases(include_str!("../cases/reference/diagrams.txt")).map(|(line, target, width, words)| {
        let words: Vec<_> = words.split(' ').map(|word| u32::from_str_radix(word, 16).unwrap()).collect();
        let decoded = target.decoder(None).decode_words(&words).unwrap();
        let meanings = reference::fields(&decoded).into_iter().map(|it| format!("{}={:?}", it.name, it.meaning));
        let meanings = Vec::from_iter(meanings).join(" ");
        format!("== {line}\n{decoded}\n{}{meanings}\n\n", text(&diagram::explain(&decoded, width).lines))
    });
    insta::assert_snapshot!(String::from_iter(shown));
}

#[test]
fn pages() {
    let shown = cases(include_str!("../cases/reference/pages.txt")).map(|(line, target, width, name)| {
        let topic = reference::find(target, name).pop().unwrap_or_else(|| panic!("no {name}"));
        format!("== {line}\n{}\n", text(&reference::page(&CATALOG, target, None, &topic, width).unwrap()))
    });
    insta::assert_snapshot!(String::from_iter(shown));
}

#[test]
fn operand_rules_are_put_into_words() {
    for line in include_str!("../cases/reference/rules.txt").lines().filter(|line| !line.starts_with('#')) {
        let (case, wanted) = line.split_once(": ").unwrap();
        let [architecture, name, operand] = *Vec::from_iter(case.split(' ')) else { panic!("{line}") };
        let target = CATALOG.find(architecture).unwrap();
        let facts = reference::operands(target, None, &target.isa().instruction(name).unwrap().forms[0]);
        let facts = facts.into_iter().find(|facts| facts.name == operand).unwrap();
        assert_eq!([vec![facts.size], facts.rules].concat().join(" | "), wanted, "{case}");
    }
}

/// The exit status, standard output and standard error of `show`.
#[cfg(feature = "app")]
fn show(arguments: &[&str]) -> (i32, String, String) {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_isascope"));
    let output = command.env_remove("ISASCOPE_ARCH").arg("show").args(arguments).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[cfg(feature = "app")]
#[test]
fn show_takes_a_name_as_people_write_it() {
    for (name, title) in [
        ("V_ADD_F32_e64", "v_add_f32 ·"),
        ("v_add_f32_e32 v1, v2, v3", "v_add_f32 ·"),
        ("global_load_dword", "global_load_b32 ·"),
        ("vop3p", "VOP3P · encoding"),
        ("dpp", "VOP1_DPP · encoding"),
        ("offset:16", "offset · modifier"),
        ("row_shl", "dpp_ctrl · modifier"),
        ("ssrc", "ssrc · operand kind"),
        ("F16x2", "f16 · data format"),
        ("waitcnt", "waitcnt · packed immediate"),
        ("vector alu", "Vector ALU · group"),
        ("MI300X", "CDNA 3 ·"),
    ] {
        let (status, page, _) = show(&["--arch", "rdna3", name]);
        assert!(status == 0 && page.starts_with(title), "{name}: {page}");
    }
}

#[cfg(feature = "app")]
#[test]
fn show_advises_on_a_name_that_is_missing() {
    for (arguments, advice) in [
        (&["--arch", "rdna3", "v_addc_co_u32"][..], "v_add_co_ci_u32"),
        (&["--arch", "rdna3", "sc0"], "gfx1100 has no modifier sc0; it is on CDNA 3-4"),
        (&["v_ad_f32"], "did you mean v_add_f32"),
        (&["\x1b[2J"], "\\u{1b}"),
    ] {
        let (status, page, message) = show(arguments);
        assert!(status == 1 && page.is_empty() && message.contains(advice), "{arguments:?}: {message}");
    }
}

#[cfg(feature = "app")]
#[test]
fn show_without_an_architecture_groups_those_that_agree() {
    insta::assert_snapshot!(show(&["s_endpgm"]).1);
    let records = show(&["s_endpgm", "--json"]).1;
    let records = Vec::from_iter(records.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()));
    let named = records.iter().flat_map(|record| record["archs"].as_array().unwrap()).map(|id| id.as_str().unwrap());
    assert_eq!(BTreeSet::from_iter(named), CATALOG.architectures().iter().map(|it| &*it.id).collect());
    assert_eq!(records[0]["forms"][0]["example"]["bytes"], "000081bf");
}
