//! Text to bytes.

use fastrand::Rng;
use isascope::asm::Assembler;
use isascope::catalog::Catalog;
use isascope::reference::example;

use crate::sample::{decoder, decoders, hex, rows, variations};

#[test]
fn lines_assemble_or_are_refused_with_a_place_and_a_reason() {
    let catalog = Catalog::builtin();
    let mut wrong = Vec::new();
    for row in rows(include_str!("../cases/assembly.tsv")) {
        let decoder = decoder(&catalog, row[0]);
        let outcome = Assembler::from(decoder)
            .line(row[1])
            .map(|encoded| decoder.decode_words(&encoded.words.0).unwrap().to_string());
        let is_right = match (&row[2..], &outcome) {
            ([text], Ok(printed)) => text == printed,
            (["!", column, reason], Err(error)) => {
                error.column.to_string() == *column && error.to_string().contains(reason)
            }
            _ => false,
        };
        wrong.extend((!is_right).then(|| format!("{row:?} gave {outcome:?}")));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_program_has_labels_and_data_and_reports_every_bad_line() {
    let catalog = Catalog::builtin();
    let assembler = Assembler::from(decoder(&catalog, "gfx942"));
    let outcome = |text| -> Vec<_> {
        let statements = assembler.program(text).into_iter();
        statements
            .map(|it| {
                format!("{} {}", it.line, it.result.map_or_else(|error| error.to_string(), |it| hex(&it.bytes())))
            })
            .collect()
    };
    let good = "\u{feff}; title\r\ntop: s_cbranch_scc1 .Lend\r\n\r\n.long 1, -1\rs_branch top\n.Lend:\n\ts_endpgm";
    assert_eq!(outcome(good), ["2 030085bf", "4 01000000", "4 ffffffff", "5 fcff82bf", "7 000081bf"]);
    assert_eq!(
        outcome("a:\na:\ns_branch b\n.text\ns_nop 0"),
        [
            "2 this label is defined twice",
            "3 there is no label `b`",
            "4 the only directives are .long, .int, .short and .byte",
            "5 000080bf"
        ]
    );
    let far = format!("s_branch end\n{}end:", ".long 0\n".repeat(0x8000));
    assert_eq!(outcome(&far)[0], "1 the label is too far away, or not at a whole dword");
}

#[test]
fn every_form_survives_printing_and_assembling() {
    let catalog = Catalog::builtin();
    for (target, decoder) in decoders(&catalog) {
        let forms = decoder.isa.instructions.iter().flat_map(|instruction| &instruction.forms);
        for decoded in forms.filter_map(|form| example(decoder, form)) {
            let text = decoded.to_string();
            let encoded = Assembler::from(decoder)
                .line(&text)
                .unwrap_or_else(|error| panic!("{} `{text}`: {error}", target.processor.name));
            // A few forms print like another, which is then what the text means.
            let is_twin =
                encoded.size != decoded.size && decoder.decode_words(&encoded.words.0).unwrap().to_string() == text;
            assert!(encoded.words == decoded.words || is_twin, "{} `{text}`", target.processor.name);
        }
    }
}

#[test]
fn any_instruction_assembles_to_bytes_that_print_the_same() {
    let (catalog, mut rng) = (Catalog::builtin(), Rng::with_seed(1));
    for (target, decoder) in decoders(&catalog) {
        let instructions = rng.choose_multiple(&decoder.isa.instructions, 150);
        for decoded in instructions.into_iter().flat_map(|instruction| variations(decoder, instruction, 10, &mut rng)) {
            let text = decoded.to_string();
            let again = Assembler::from(decoder)
                .line(&text)
                .map(|encoded| decoder.decode_words(&encoded.words.0).unwrap().to_string());
            // Several masks give one lane pattern, which may then have a shorter name.
            let expected = if text.contains("BITMASK_PERM") { again.as_ref().unwrap() } else { &text };
            assert_eq!(again.as_ref(), Ok(expected), "{} {}", target.processor.name, hex(&decoded.bytes()));
        }
    }
}

#[test]
fn any_text_gives_bytes_that_decode_or_an_error_within_the_line() {
    const PIECES: [&str; 16] =
        ["é", "::", ":", "[", "]", "(", ")", "-", "|", ",", " ", "0x", "99999999999999999999", ".h", "\"", "1e"];
    let (catalog, mut rng) = (Catalog::builtin(), Rng::with_seed(1));
    for row in rows(include_str!("../cases/syntax.tsv")) {
        let decoder = decoder(&catalog, row[0]);
        for _ in 0..200 {
            let mut line = row[2].to_owned();
            let at = rng.usize(..=line.len());
            line.replace_range(at..line.len().min(at + rng.usize(..4)), PIECES[rng.usize(..PIECES.len())]);
            match Assembler::from(decoder).line(&line) {
                Ok(encoded) => assert_eq!(decoder.decode_at(&encoded.bytes(), 0).unwrap().error(), None, "{line}"),
                Err(error) => assert!((1..=line.chars().count() + 1).contains(&error.column), "{line}"),
            }
        }
    }
}
