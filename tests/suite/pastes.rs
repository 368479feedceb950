//! Pasted text gives the right bytes, positions and problems.

use isascope::input::paste::{MAX_PROBLEMS, MAX_TEXT, Order, Paste, ProblemKind, Span};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const CASES: &str = include_str!("../cases/pastes/cases.txt");
const TOOLS: &str = include_str!("../cases/pastes/tools.txt");
/// What every dump in `TOOLS` holds.
const KERNEL: &str = "010208f4240000f8ff020e7e44434241ff0e06106220612007fc89bf050013d6030fc2430100a2bf020083bf7c006adc01050800ff0084be3b2f275c0000007e0000b0bf";

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn place(span: &Span) -> String {
    format!("{}:{}-{}", span.line, span.columns.start, span.columns.end)
}

fn summary(paste: &Paste) -> String {
    let at = |address: Option<u64>, before, after| {
        address.map(|address| format!("{before}@{address:x}{after}")).unwrap_or_default()
    };
    let mut code = format!("{} {}{}", paste.shape(), paste.order(), if paste.is_ambiguous() { "?" } else { "" });
    for segment in paste.segments() {
        code += &format!(" {}{}", at(segment.address, "", ":"), hex(&paste.bytes()[segment.range]));
    }
    let mut parts = vec![code];
    parts.extend(paste.pc().map(|pc| format!("pc {pc}")));
    parts.extend((!paste.unresolved().is_empty()).then(|| format!("unresolved {:?}", paste.unresolved())));
    for word in paste.mnemonics() {
        parts.push(format!(
            "{} {}{}{}",
            word.name,
            place(&word.span),
            at(word.address, " ", ""),
            if word.is_pc { " pc" } else { "" }
        ));
    }
    parts.extend(paste.problems().iter().map(|problem| format!("{} {problem}", place(&problem.span))));
    parts.extend(paste.skipped().iter().map(|span| format!("skipped {}", span.line)));
    parts.join("; ")
}

fn cases() -> impl Iterator<Item = (String, &'static str)> {
    let cases = CASES.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(" ==> "));
    cases.map(|(text, expected)| (text.replace('⏎', "\n").replace('⇥', "\t").replace('␛', "\x1b"), expected))
}

/// Each tool's heading and output.
fn dumps() -> Vec<(&'static str, &'static str)> {
    let dumps: Vec<_> = TOOLS.split("\n=== ").skip(1).filter_map(|case| case.split_once('\n')).collect();
    assert!(dumps.len() > 30);
    dumps
}

#[test]
fn cases_read_as_written() {
    assert!(cases().count() > 90);
    let wrong = cases().filter_map(|(text, expected)| {
        let overridden = [Order::Words, Order::Bytes]
            .into_iter()
            .find_map(|order| Some((text.strip_prefix(&format!("[{order}] "))?, Some(order))));
        let (text, order) = overridden.unwrap_or((&text, None));
        let got = summary(&Paste::read(text, order));
        (got != expected).then(|| format!("{text:?}\n  want {expected}\n  got  {got}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn real_dumps_give_the_kernel_however_they_travelled() {
    let mut wrong = String::new();
    for (heading, dump) in dumps() {
        let each_line =
            |before: &str, after: &str| dump.lines().map(|line| format!("{before}{line}{after}")).collect::<String>();
        let variants = [
            dump.to_owned(),
            format!("\u{feff}{}", each_line("", " \r\n")),
            each_line("", "\r"),
            each_line("    ", "\n\n"),
            each_line("> > ", "\n"),
            each_line("+", "\n"),
            dump.replace('\t', "    "),
            dump.replace(' ', "\u{a0}"),
            format!("Crash 2 on my card\n\n```text\n$ dump k.bin\n{dump}\n```\nWhat does it do?\n"),
        ];
        for (index, text) in variants.iter().enumerate() {
            let paste = Paste::read(text, None);
            let is_named = heading.starts_with(&format!("{} | {} |", paste.shape(), paste.order()));
            let is_whole = paste.segments().count() == 1 && paste.address(0).unwrap_or(0) == 0;
            if hex(paste.bytes()) != KERNEL
                || !is_named
                || !is_whole
                || paste.pc().is_some()
                || paste.problem_count() > 0
            {
                wrong += &format!("{heading}, variant {index}: {}\n", summary(&paste));
                break;
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn lines_cut_from_a_dump_give_their_own_bytes() {
    let mut wrong = String::new();
    for (heading, dump) in dumps() {
        let whole = Paste::read(dump, None);
        let lines: Vec<_> = dump.lines().collect();
        let line_of = |offset| whole.spans(offset..offset + 1).next().unwrap().line;
        for cut in (0..lines.len()).flat_map(|start| [start..start + 1, start..lines.len().min(start + 2)]) {
            let offsets: Vec<_> = (0..whole.bytes().len()).filter(|&offset| cut.contains(&line_of(offset))).collect();
            // The last line alone is too short to show its shape, and od pads it.
            if offsets.first().is_none_or(|&first| first >= 64) || heading.contains("-tx8") && offsets.contains(&64) {
                continue;
            }
            let paste = Paste::read(&lines[cut.clone()].join("\n"), None);
            let expected: Vec<_> = offsets.iter().map(|&offset| whole.bytes()[offset]).collect();
            if paste.bytes() != expected || paste.problem_count() > 0 {
                wrong += &format!("{heading}, lines {cut:?}: {}\n", summary(&paste));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn cursor_and_bytes_find_each_other() {
    let paste = Paste::read("\u{feff}# é\r\n/* é */ \x1b[1m0xbf810000\x1b[0m  0x1111111122222222\r0x33333333", None);
    let spans: Vec<_> = paste.spans(0..99).map(|span| place(&span)).collect();
    assert_eq!(spans, ["1:12-22", "1:38-46", "1:28-38", "2:0-10"]);
    assert_eq!(paste.spans(5..6).count(), 1);
    assert_eq!(paste.spans(5..5).count(), 0);
    let cursors = [(0, 1), (1, 0), (1, 22), (1, 28), (1, 38), (1, 99), (2, 3), (3, 0)];
    let offsets = cursors.map(|(line, column)| paste.offset_at(line, column));
    assert_eq!(offsets, [None, Some(0), Some(0), Some(8), Some(4), Some(4), Some(12), None]);
}

#[test]
fn limits_are_reported() {
    let paste = Paste::read(&"0".repeat(MAX_TEXT + 1), None);
    assert_eq!((paste.bytes().len(), paste.problems()[0].kind), (0, ProblemKind::TooLong));
    let paste = Paste::read(&"bf81000g\n".repeat(500), None);
    assert_eq!((paste.problems().len(), paste.problem_count()), (MAX_PROBLEMS, 500));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn spliced_text_stays_consistent(
        pieces in prop::collection::vec((any::<prop::sample::Index>(), 0..40usize, 1..90usize), 1..5),
        order in prop::sample::select(vec![None, Some(Order::Words), Some(Order::Bytes)]),
    ) {
        static TEXTS: std::sync::LazyLock<Vec<String>> = std::sync::LazyLock::new(|| cases().map(|(text, _)| text).collect());
        let text: String = pieces.iter().flat_map(|(index, from, len)| index.get(&TEXTS).chars().skip(from.saturating_sub(20)).take(*len)).collect();
        let paste = Paste::read(&text, order);
        let lines: Vec<_> = text.split('\n').collect();
        let length = paste.bytes().len();
        prop_assert_eq!(paste.segments().map(|segment| segment.range.len()).sum::<usize>(), length);
        prop_assert!(paste.unresolved().iter().all(|&offset| offset < length));
        prop_assert!(paste.problems().iter().all(|problem| !problem.to_string().contains(char::is_control)));
        for span in paste.spans(0..length) {
            prop_assert!(span.columns.end <= lines[span.line].chars().count());
            let offset = paste.offset_at(span.line, span.columns.start).unwrap();
            prop_assert_eq!(paste.spans(offset..offset + 1).next(), Some(span));
        }
    }
}
