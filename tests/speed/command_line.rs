//! Whole processes, with their output thrown away.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::{Workload, median, milliseconds, scratch};

const ISASCOPE: &str = env!("CARGO_BIN_EXE_isascope");

fn process(program: &str, arguments: &[&str], input: Option<&Path>) -> Duration {
    median(|| {
        let input = input.map_or_else(Stdio::null, |path| File::open(path).unwrap().into());
        let mut command = Command::new(program);
        let status = command.args(arguments).stdin(input).stdout(Stdio::null()).stderr(Stdio::null()).status();
        assert!(matches!(status.expect(program).code(), Some(0 | 1)), "{program} {arguments:?} failed");
    })
}

fn report(name: &str, ours: Duration, peer: Option<(&str, Duration)>) {
    let peer = peer.map(|(peer, time)| format!("{} {peer}, {:.1}x", milliseconds(time), time.div_duration_f64(ours)));
    println!("  {name:36}{}{}", milliseconds(ours), peer.unwrap_or_default());
}

pub fn run(workload: &Workload) {
    println!("\nCommand line (median wall time)");
    let processor = &*workload.target.processor.name;
    let mcpu = format!("-mcpu={processor}");
    let llvm_mc = |mode, input| {
        Some(("llvm-mc", process("llvm-mc-22", &["-triple=amdgcn-amd-amdhsa", &mcpu, mode], Some(input))))
    };
    let ours = |command, input| process(ISASCOPE, &[command, "--arch", processor], Some(input));
    let lines = |text: &str, count| text.split_inclusive('\n').take(count).collect::<String>();

    let one = scratch("one.hex", "0x00,0x00,0x80,0xbf\n");
    report("decode, one instruction", ours("decode", &one), llvm_mc("-disassemble", &one));
    let spelt: String = workload
        .bytes
        .chunks(4)
        .map(|word| format!("{word:#04x?}").replace(['\n', ' ', '[', ']'], "") + "\n")
        .collect();
    let (all, tenth) = (scratch("all.hex", &spelt), scratch("tenth.hex", &lines(&spelt, spelt.lines().count() / 10)));
    report("decode, a tenth", ours("decode", &tenth), None);
    report("decode, all", ours("decode", &all), llvm_mc("-disassemble", &all));

    let one = scratch("one.s", "s_nop 0\n");
    report("asm, one line", ours("asm", &one), llvm_mc("-show-encoding", &one));
    let assembly = &workload.assembly;
    let (all, tenth) =
        (scratch("all.s", assembly), scratch("tenth.s", &lines(assembly, assembly.lines().count() / 10)));
    report("asm, a tenth", ours("asm", &tenth), None);
    report("asm, all", ours("asm", &all), llvm_mc("-show-encoding", &all));

    let small = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/files/kernels.co");
    for (name, object) in [("disasm, a small object", small), ("disasm, all", workload.object.to_str().unwrap())] {
        let peer = process("llvm-objdump-22", &["-d", object], None);
        report(name, process(ISASCOPE, &["disasm", object], None), Some(("llvm-objdump", peer)));
    }

    let export = Command::new(ISASCOPE).args(["specs", "export", "--arch", "rdna3"]).output().unwrap().stdout;
    let export = scratch("rdna3.xml", str::from_utf8(&export).unwrap());
    let name = format!("decode with a {} MB XML file", fs::metadata(&export).unwrap().len() / 1_000_000);
    let export = export.to_str().unwrap();
    let peer = std::env::var("ISA_SPEC_CLI")
        .ok()
        .map(|peer| ("isa_spec_cli", process(&peer, &["-x", export, "-d", "7E020202"], None)));
    report(&name, process(ISASCOPE, &["decode", "--spec", export, "7E020202"], None), peer);

    let others = [
        "decode bf800000",
        "show -a cdna3 v_add_f32",
        "show v_add_f32",
        "list -a cdna3 add",
        "compare rdna2 rdna3",
        "archs",
    ];
    for line in others {
        report(line, process(ISASCOPE, &line.split(' ').collect::<Vec<_>>(), None), None);
    }
}
