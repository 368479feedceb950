//! Any text as a paste: its rows cover its bytes, and its positions lead back to themselves.

#![no_main]

use std::hint::black_box;

use isascope::input::paste::Order;
use isascope::survey::{Dump, Survey};
use isascope_fuzz::{CATALOG, check_text};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let order = [None, None, Some(Order::Words), Some(Order::Bytes)][input.len() % 4];
    let dump = Dump::read(&String::from_utf8_lossy(input), order);
    let paste = dump.paste();
    let length = paste.bytes().len();
    assert_eq!(paste.segments().map(|segment| segment.range.len()).sum::<usize>(), length);
    assert!(paste.unresolved().iter().all(|&offset| offset < length));
    paste.problems().iter().for_each(check_text);
    for span in paste.spans(0..length).take(256) {
        let offset = paste.offset_at(span.line, span.columns.start).unwrap();
        assert_eq!(paste.spans(offset..offset + 1).next(), Some(span));
    }

    // A repeat line can stand for megabytes, which would only slow the search.
    let is_short = length < 1024;
    let survey =
        Survey::new(&if is_short { dump.clone() } else { dump.sample() }, CATALOG.find("rdna3").unwrap(), None);
    let mut covered = Vec::new();
    for row in survey.rows() {
        black_box((row.words(), survey.branch_index(&row)));
        covered.extend(row.decoded.bytes());
    }
    assert!(!is_short || covered == survey.paste().bytes());
    black_box(survey.pc_index());
});
