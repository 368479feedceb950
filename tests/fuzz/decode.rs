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
        let place = format!("{}: {:x?} {text}", target.processor.name, decoded.dwords());
        match Assembler::from(decoder).line(&text) {
            Ok(again) => assert_eq!(names(decoder.decode_at(&again.bytes(), 0).unwrap()), names(decoded), "{place}"),
            // Also as in LLVM, a shared literal's text may say less in a 16-bit or 64-bit operand than in another.
            Err(error) => {
                let says = |words| error.to_string().contains(words);
                assert!(text.contains("16") && says("one literal") || says("both 32 and 64"), "{place}: {error}");
            }
        }
    }
});
