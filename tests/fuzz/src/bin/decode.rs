//! Any bytes on any processor, with their text, notes, fields and diagram.

#![no_main]

use std::hint::black_box;

use isascope::asm::Encoded;
use isascope::{Assembler, diagram};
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
        // The bits may differ: like LLVM's, the text leaves out the bits of an immediate that mean nothing.
        let reprint = |encoded: Encoded| decoder.decode_at(&encoded.bytes(), 0).unwrap().to_string();
        let again = Assembler::from(decoder).line(&text).map(reprint);
        assert_eq!(again, Ok(text), "{}: {:x?}", target.processor.name, decoded.dwords());
    }
});
