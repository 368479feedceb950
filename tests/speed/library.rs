//! The library, with its instruction sets loaded.

use isascope::asm::Assembler;
use isascope::catalog::Catalog;
use isascope::compare::Comparison;
use isascope::input::paste::Paste;

use crate::{Workload, median, milliseconds};

pub fn run(catalog: &Catalog, Workload { target, bytes, assembly, hex, .. }: &Workload) {
    println!("\nLibrary (median)");
    let report = |name: &str, input: usize, time: std::time::Duration| {
        println!("  {name:36}{}{:9.0} MB/s", milliseconds(time), input as f64 / 1e6 / time.as_secs_f64());
    };
    let decoder = target.decoder(None);
    let opcodes = || decoder.decode(bytes).filter_map(|row| row.first).fold(0, |all, it| all ^ it.form.opcode);
    report("decode without text", bytes.len(), median(opcodes));
    let mut text = String::new();
    let print = || {
        decoder.decode(bytes).for_each(|row| {
            text.clear();
            row.print(&mut text);
        })
    };
    report("decode to text", bytes.len(), median(print));
    report("assemble", assembly.len(), median(|| Assembler::from(decoder).program(assembly).len()));
    report("read a paste", hex.len(), median(|| Paste::read(hex, None).bytes().len()));
    let (from, to) = (catalog.find("rdna2").unwrap(), catalog.find("rdna3").unwrap());
    println!("  {:36}{}", "compare two architectures", milliseconds(median(|| Comparison::new(from, to).pairs.len())));
}
