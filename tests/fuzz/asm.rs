//! Any text as assembly for any processor: what assembles must decode.

#![no_main]

use isascope::Assembler;
use isascope_fuzz::{check_text, choose};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((target, wave, text)) = choose(input) else { return };
    let (decoder, text) = (target.decoder(wave), String::from_utf8_lossy(text));
    let assembler = Assembler::from(decoder);
    assembler.program(&text).into_iter().filter_map(|statement| statement.result.err()).for_each(check_text);

    if let Ok(encoded) = assembler.line(&text) {
        let decoded = decoder.decode_at(&encoded.bytes(), 0).unwrap();
        assert_eq!((decoded.error(), decoded.size), (None, encoded.size), "{}: {text}", target.processor.name);
    }
});
