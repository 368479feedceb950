//! The real binary, run as a script would run it. With `BLESS=1` the transcripts in `tests/cases/cli` are rewritten.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;
use std::{env, fs};

use isascope::catalog::Catalog;
use isascope::input::paste::MAX_TEXT;

use crate::sample;

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases");

/// `cli/flow.s` as a raw binary.
pub static RAW: LazyLock<PathBuf> = LazyLock::new(|| {
    let path = scratch("flow.bin");
    let output = run(isascope("asm -a cdna3 -o").arg(&path), include_bytes!("../cases/cli/flow.s"));
    assert!(output.status.success(), "{output:?}");
    path
});

/// A path for a file of this test's own, which does not exist yet.
pub fn scratch(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = fs::remove_file(&path);
    path
}

/// The binary with the words of `line`, which may be in single quotes and may start with `NAME=value`.
pub fn isascope(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_isascope"));
    command.current_dir(CASES).env_remove("ISASCOPE_ARCH").env_remove("NO_COLOR");
    let parts = line.split('\'').enumerate();
    for word in parts.flat_map(|(at, part)| if at % 2 == 0 { part.split_whitespace().collect() } else { vec![part] }) {
        match word.split_once('=') {
            Some((name, value)) if !name.starts_with('-') => command.env(name, value),
            _ if word == "RAW" => command.arg(&*RAW),
            _ => command.arg(word),
        };
    }
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(command: &mut Command, input: &[u8]) -> Output {
    let mut child = command.spawn().unwrap();
    // A command that fails early does not read its input.
    _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

pub fn check_transcript(name: &str) {
    let path = Path::new(CASES).join("cli").join(name);
    let expected = fs::read_to_string(&path).unwrap();
    let mut questions = expected.lines().filter(|line| line.starts_with(['#', '$', '<'])).peekable();
    let mut actual = String::new();
    while let Some(line) = questions.next() {
        actual += &format!("{line}\n");
        let Some(arguments) = line.strip_prefix("$ ") else { continue };
        let mut input = String::new();
        while let Some(line) = questions.next_if(|line| line.starts_with('<')) {
            actual += &format!("{line}\n");
            input += &format!("{}\n", &line[2..]);
        }
        let output = run(&mut isascope(arguments), input.as_bytes());
        actual += text(&output.stdout);
        let messages = text(&output.stderr).replace(&*RAW.to_string_lossy(), "RAW");
        actual.extend(messages.lines().map(|line| format!("! {line}\n")));
        actual.extend(output.status.code().filter(|&code| code != 0).map(|code| format!("? {code}\n")));
        actual += "\n";
    }
    if env::var_os("BLESS").is_some() {
        return fs::write(path, actual).unwrap();
    }
    actual.split("\n$ ").zip(expected.split("\n$ ")).for_each(|(actual, expected)| assert_eq!(actual, expected));
}

#[test]
fn decode() {
    check_transcript("decode.txt");
}

#[test]
fn asm() {
    check_transcript("asm.txt");
}

#[test]
fn disasm() {
    check_transcript("disasm.txt");
}

#[test]
fn asm_writes_nothing_unless_every_line_is_good() {
    let path = scratch("partial.bin");
    let assemble = |source: &[u8]| run(isascope("asm -a cdna3 -o").arg(&path), source).status.code();
    assert_eq!((assemble(b"s_endpgm\ns_nop 1, 2"), path.exists()), (Some(1), false));
    assert_eq!(assemble(b"\xef\xbb\xbfs_endpgm\r\n"), Some(0));
    assert_eq!(assemble(b"s_bogus"), Some(1));
    assert_eq!(fs::read(&path).unwrap(), [0x00, 0x00, 0x81, 0xbf]);
}

#[test]
fn a_listing_assembles_to_the_same_bytes_and_decodes_as_a_paste() {
    let listing = run(&mut isascope("disasm RAW -a cdna3"), b"").stdout;
    assert_eq!(run(&mut isascope("asm -a cdna3 -o -"), &listing).stdout, fs::read(&*RAW).unwrap());
    let coloured = run(&mut isascope("--color disasm RAW -a cdna3"), b"").stdout;
    assert!(coloured.contains(&0x1b));
    assert_eq!(run(&mut isascope("asm -a cdna3 -o -"), &coloured).stdout, fs::read(&*RAW).unwrap());
    assert!(text(&run(&mut isascope("decode -a cdna3"), &listing).stdout).ends_with(" s_endpgm\n"));
}

#[test]
fn a_repeated_instruction_is_listed_as_it_was_the_first_time() {
    let (catalog, mut rng) = (Catalog::builtin(), fastrand::Rng::with_seed(1));
    let decoder = sample::decoder(&catalog, "gfx1200");
    let straight = decoder.isa.instructions.iter().filter(|it| !it.flow.branch);
    let rows: Vec<_> = straight.step_by(7).flat_map(|it| sample::variations(decoder, it, 9, &mut rng)).collect();
    let mut code: Vec<_> = (0..3 * rows.len()).flat_map(|_| rows[rng.usize(..rows.len())].bytes()).collect();
    // An instruction with a literal of zero, and then the same cut short.
    code.extend([0xbe80_00ff, 0, 0xbe80_00ff].into_iter().flat_map(u32::to_le_bytes));
    let path = scratch("repeats.bin");
    fs::write(&path, &code).unwrap();

    let listing = run(isascope("disasm -a gfx1200").arg(&path), b"").stdout;
    let listed: Vec<_> = text(&listing).lines().filter(|line| line.starts_with('\t')).collect();
    assert_eq!(listed.len(), decoder.decode(&code).count());
    for (line, row) in listed.into_iter().zip(decoder.decode(&code)) {
        let words: String = row.dwords().iter().map(|word| format!(" {word:08X}")).collect();
        let error = row.error().map(|error| format!(" ; {error}")).unwrap_or_default();
        assert_eq!(line, format!("\t{row:59}// {:012X}:{words}{error}", row.offset));
    }
}

#[test]
fn the_wave_size_is_each_kernels_own_unless_it_is_given() {
    // In this file `bare` is wave64, and its only instruction is replaced by one that shows that.
    let mut object = fs::read(Path::new(CASES).join("files/kernels.o")).unwrap();
    let last = object.windows(4).rposition(|word| word == 0xbfb0_0000u32.to_le_bytes()).unwrap();
    object[last..last + 4].copy_from_slice(&0x7c22_1107u32.to_le_bytes());
    let path = scratch("wave64.o");
    fs::write(&path, object).unwrap();
    let listing = |options| text(&run(isascope(options).arg(&path), b"").stdout).to_owned();
    assert!(listing("disasm -k bare").contains("v_cmp_lt_f32_e32 vcc, v7"));
    assert!(listing("disasm -k bare --wave 32").contains("v_cmp_lt_f32_e32 vcc_lo, v7"));
}

#[test]
fn an_unknown_processor_is_named_and_can_be_overridden() {
    const FLAGS: usize = 48;
    let mut object = fs::read(Path::new(CASES).join("files/kernels.o")).unwrap();
    object[FLAGS] = 0xee;
    let path = scratch("unknown.o");
    fs::write(&path, object).unwrap();
    let refused = run(isascope("disasm").arg(&path), b"");
    assert_eq!(refused.status.code(), Some(2));
    assert!(text(&refused.stderr).contains("unknown processor, EF_AMDGPU_MACH 0xee; choose one with --arch"));
    assert!(text(&run(isascope("disasm -a rdna3").arg(&path), b"").stdout).contains("s_cbranch_scc1 again"));
}

#[test]
fn a_text_file_may_reach_its_limit() {
    let (path, mut dump) = (scratch("longest.txt"), b"bf810000 // ".to_vec());
    for (length, status) in [(MAX_TEXT, 0), (MAX_TEXT + 1, 2)] {
        dump.resize(length, b'x');
        fs::write(&path, &dump).unwrap();
        assert_eq!(run(isascope("disasm -a cdna3").arg(&path), b"").status.code(), Some(status));
    }
    fs::remove_file(path).unwrap();
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let path = scratch("zeros.bin");
    fs::write(&path, vec![0; 1 << 18]).unwrap();
    for options in ["disasm -a cdna3", "disasm -a cdna3 --json"] {
        let mut child = isascope(options).arg(&path).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 8]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
    }
}

#[test]
fn colour_is_only_for_a_terminal_or_when_asked_for_and_changes_no_text() {
    for line in ["decode -a cdna3 bf810000", "disasm RAW -a cdna3"] {
        let plain = run(&mut isascope(line), b"").stdout;
        let coloured = run(isascope(line).env("NO_COLOR", "1").arg("--color"), b"").stdout;
        let mut pieces = text(&coloured).split('\x1b');
        let first = pieces.next().unwrap().to_owned();
        assert!(coloured.contains(&0x1b));
        assert_eq!(pieces.fold(first, |all, piece| all + piece.split_once('m').unwrap().1), text(&plain));
    }
}

#[test]
fn input_never_reaches_the_terminal_as_an_escape() {
    for line in ["decode -a cdna3", "asm -a cdna3", "asm -a cdna3 --json", "disasm '\x1b[2J'", "decode -a '\x1b[2J'"] {
        let output = run(&mut isascope(line), "bf810000 \x1b]0;x\x07 \u{9b}2J\ns_branch \x1b[2J\n".as_bytes());
        let all = text(&output.stdout).to_owned() + text(&output.stderr);
        assert!(!output.status.success() && !all.contains(['\x1b', '\x07', '\u{9b}']), "{line}: {all:?}");
    }
}

#[test]
fn without_a_terminal_the_subcommands_are_named() {
    for line in ["", "files/host.o", "decoed"] {
        let output = run(&mut isascope(line), b"");
        assert_eq!(output.status.code(), Some(2));
        assert!(text(&output.stderr).contains("decode, asm, disasm, show, list, compare, archs"), "{output:?}");
    }
}

#[test]
fn completions_and_the_manual_cover_the_subcommands() {
    let stdout = |line| text(&run(&mut isascope(line), b"").stdout).to_owned();
    assert!(["--kernel", "rdna3.5"].iter().all(|word| stdout("completions bash").contains(word)));
    assert!([".TH isascope 1", "ISASCOPE DISASM", r"\-\-kernel"].iter().all(|word| stdout("man").contains(word)));
}
