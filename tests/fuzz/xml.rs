//! Any bytes as one of AMD's files. What loads is then used to decode, assemble and look up.

#![no_main]

use std::hint::black_box;

use isascope::{Assembler, Catalog, Spec, diagram, reference};
use isascope_fuzz::{check_decoded, check_stream, check_text};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let spec = match Spec::parse("fuzz.xml", input) {
        Ok(spec) => spec,
        Err(error) => return check_text(error),
    };
    spec.skipped.iter().for_each(check_text);
    let mut catalog = Catalog::builtin();
    let id = catalog.add_spec(spec).architecture.id.to_string();
    let target = catalog.find(&id).unwrap();
    let decoder = target.decoder(None);

    let noise: Vec<_> = input.iter().take(64).map(|byte| byte.wrapping_mul(input.len() as u8 | 1)).collect();
    check_stream(decoder, &noise);
    let forms = decoder.isa.instructions.iter().flat_map(|instruction| &instruction.forms);
    for decoded in forms.take(16).filter_map(|form| reference::example_on(target, None, form)) {
        check_decoded(&decoded);
        black_box(Assembler::from(decoder).line(&decoded.to_string())).ok();
        black_box(diagram::explain(&decoded, 80));
    }
    let topics = reference::topics(target);
    if let Some(topic) = topics.get(input.len() % topics.len().max(1)) {
        let lines = reference::page(&catalog, target, None, topic, 80).unwrap_or_default();
        lines.iter().flatten().for_each(|span| check_text(&span.text));
    }
});
