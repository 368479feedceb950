//! Any bytes on any processor, with their text, notes, fields and diagram.

#![no_main]

use std::hint::black_box;

use isascope::{Assembler, Decoded, diagram};
use isascope_fuzz::{check_stream, choose};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((target, wave, bytes)) = choose(input) else { return };
    let decoder = target.decoder(wave);
    check_stream(decoder, bytes);

    let Some(decoded) = decoder.decode_at(bytes, 0) else { return };
    if let Some(&width) = bytes.get(decoded.size) {
        black_box(diagram::explain(&decoded, width.into()));
    }
    if decoded.problem.is_none() && decoded.notes().is_empty() {
        let text = decoded.to_string();
        // The bits may differ: as in LLVM, an immediate's text gives its meaning, which several values can have.
        let names = |decoded: Decoded| decoded.matches().map(|half| half.instruction.name.clone()).collect::<Vec<_>>();
        let again = Assembler::from(decoder).line(&text).map(|it| names(decoder.decode_at(&it.bytes(), 0).unwrap()));
        assert_eq!(again, Ok(names(decoded)), "{}: {:x?} {text}", target.processor.name, decoded.dwords());
    }
});
