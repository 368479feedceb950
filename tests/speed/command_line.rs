//! Whole processes, with their output thrown away.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::{Workload, median, medians, milliseconds, scratch};

const ISASCOPE: &str = env!("CARGO_BIN_EXE_isascope");

/// A program, its arguments and its standard input.
type Run<'a> = (&'a str, &'a [&'a str], Option<&'a Path>);

fn process((program, arguments, input): Run) {
    let input = input.map_or_else(Stdio::null, |path| File::open(path).unwrap().into());
    let status =
        Command::new(program).args(arguments).stdin(input).stdout(Stdio::null()).stderr(Stdio::null()).status();
    assert!(matches!(status.expect(program).code(), Some(0 | 1)), "{program} {arguments:?} failed");
}

fn report(name: &str, ours: Run, peer: Option<Run>) {
    let Some(peer) = peer else { return println!("  {name:36}{}", milliseconds(median(|| process(ours)))) };
    let [our_time, peer_time] = medians([&mut || process(ours), &mut || process(peer)]);
    let (program, ratio) = (Path::new(peer.0).file_name().unwrap().display(), peer_time.div_duration_f64(our_time));
    println!("  {name:36}{}{} {program}, {ratio:.1}x", milliseconds(our_time), milliseconds(peer_time));
}

pub fn run(workload: &Workload) {
    println!("\nCommand line (median wall time)");
    let processor = &*workload.target.processor.name;
    let mcpu = format!("-mcpu={processor}");
    let llvm = |mode| ["-triple=amdgcn-amd-amdhsa", &mcpu, mode];
    let (disassemble, assemble) = (llvm("-disassemble"), llvm("-show-encoding"));
    let against = |name, command, input: &Path, peer: Option<&[&str]>| {
        let peer = peer.map(|arguments| ("llvm-mc-22", arguments, Some(input)));
        report(name, (ISASCOPE, &[command, "--arch", processor], Some(input)), peer);
    };
    let lines = |text: &str, count| text.split_inclusive('\n').take(count).collect::<String>();

    let one = scratch("one.hex", "0x00,0x00,0x80,0xbf\n");
    against("decode, one instruction", "decode", &one, Some(&disassemble));
    let spelt: String = workload
        .bytes
        .chunks(4)
        .map(|word| format!("{word:#04x?}").replace(['\n', ' ', '[', ']'], "") + "\n")
        .collect();
    let (all, tenth) = (scratch("all.hex", &spelt), scratch("tenth.hex", &lines(&spelt, spelt.lines().count() / 10)));
    against("decode, a tenth", "decode", &tenth, None);
    against("decode, all", "decode", &all, Some(&disassemble));

    let one = scratch("one.s", "s_nop 0\n");
    against("asm, one line", "asm", &one, Some(&assemble));
    let assembly = &workload.assembly;
    let (all, tenth) =
        (scratch("all.s", assembly), scratch("tenth.s", &lines(assembly, assembly.lines().count() / 10)));
    against("asm, a tenth", "asm", &tenth, None);
    against("asm, all", "asm", &all, Some(&assemble));

    let small = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/files/kernels.co");
    for (name, object) in [("disasm, a small object", small), ("disasm, all", workload.object.to_str().unwrap())] {
        report(name, (ISASCOPE, &["disasm", object], None), Some(("llvm-objdump-22", &["-d", object], None)));
    }

    let export = Command::new(ISASCOPE).args(["specs", "export", "--arch", "rdna3"]).output().unwrap().stdout;
    let export = scratch("rdna3.xml", str::from_utf8(&export).unwrap());
    let name = format!("decode with a {} MB XML file", fs::metadata(&export).unwrap().len() / 1_000_000);
    let export = export.to_str().unwrap();
    let (peer, arguments) = (std::env::var("ISA_SPEC_CLI").ok(), ["-x", export, "-d", "7E020202"]);
    let peer = peer.as_deref().map(|peer| (peer, &arguments[..], None));
    report(&name, (ISASCOPE, &["decode", "--spec", export, "7E020202"], None), peer);

    let others = [
        "decode bf800000",
        "show -a cdna3 v_add_f32",
        "show v_add_f32",
        "list -a cdna3 add",
        "compare rdna2 rdna3",
        "archs",
    ];
    for line in others {
        report(line, (ISASCOPE, &line.split(' ').collect::<Vec<_>>(), None), None);
    }
}
