//! Times every feature through the command line, the library and the explorer, beside LLVM in the same run.
//!
//! `cargo bench -- [CODE_OBJECT [LIBRARY]]`. It needs `llvm-mc-22` and `llvm-objdump-22`. Without a code object it makes
//! one of random instructions, which repeats itself far less than compiled code does.

mod command_line;
mod explorer;
mod library;
#[allow(dead_code)]
#[path = "../suite/sample.rs"]
mod sample;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use isascope::catalog::{Catalog, Target};
use isascope::input::file::{self, Contents};
use isascope::listing::{Build, Function};

const GENERATED: usize = 400_000;

/// One body of code, in each shape that a feature takes.
struct Workload {
    object: PathBuf,
    target: Target<'static>,
    bytes: Vec<u8>,
    /// An instruction a line.
    assembly: String,
    /// A dword a line.
    hex: String,
}

fn main() {
    // Before anything else has parsed the specs.
    explorer::first_frame();
    let catalog: &Catalog = Box::leak(Box::new(Catalog::builtin()));
    let mut paths = env::args().skip(1).filter(|argument| !argument.starts_with("--")).map(PathBuf::from);
    let workload = Workload::of(catalog, paths.next().unwrap_or_else(|| generate(catalog)));
    println!("\n{} instructions for {}", workload.assembly.lines().count(), workload.target.processor.name);
    command_line::run(&workload);
    library::run(catalog, &workload);
    explorer::run(catalog, &workload, &paths.next().unwrap_or(workload.object.clone()));
}

impl Workload {
    fn of(catalog: &'static Catalog, object: PathBuf) -> Self {
        let build = builds(catalog, &object).swap_remove(0);
        let target = build.target.expect("a known processor");
        let functions = build.objects().flat_map(|object| Function::all_in(&object.unwrap()));
        let bytes: Vec<u8> = functions.flat_map(|function| function.bytes().to_vec()).collect();
        let rows = || target.decoder(None).decode(&bytes);
        let assembly = rows().map(|row| format!("{row}\n")).collect();
        let hex = rows().flat_map(|row| row.dwords().to_vec()).map(|word| format!("{word:08x}\n")).collect();
        Self { object, target, bytes, assembly, hex }
    }
}

fn builds(catalog: &'static Catalog, path: &Path) -> Vec<Build<'static>> {
    let Ok(Contents::Objects(entries)) = file::open(path) else { panic!("{} has no code object", path.display()) };
    Build::all(catalog, entries)
}

fn generate(catalog: &Catalog) -> PathBuf {
    let (decoder, mut rng) = (sample::decoder(catalog, "gfx90a"), fastrand::Rng::with_seed(1));
    let instructions = decoder.isa.instructions.iter().cycle();
    let mut rows: Vec<_> =
        instructions.flat_map(|it| sample::variations(decoder, it, 100, &mut rng)).take(GENERATED).collect();
    rng.shuffle(&mut rows);
    let words: String = rows.iter().flat_map(|row| row.dwords()).map(|word| format!(".long {word}\n")).collect();
    let source = scratch(
        "random.s",
        &format!(".globl random\n.type random,@function\nrandom:\n{words}.size random, .-random\n"),
    );
    let object = source.with_extension("o");
    let mut assemble = Command::new("llvm-mc-22");
    assemble.args(["-triple=amdgcn-amd-amdhsa", "-mcpu=gfx90a", "-filetype=obj", "-o"]).args([&object, &source]);
    assert!(assemble.status().expect("llvm-mc-22 is installed").success());
    object
}

fn scratch(name: &str, text: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, text).unwrap();
    path
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed()
}

/// The median time of each work, over as many turns as fit in about a second, and at least nine. Taking turns keeps
/// a change in the machine's pace out of their ratio.
fn medians<const N: usize>(mut works: [&mut dyn FnMut(); N]) -> [Duration; N] {
    let (start, mut turns) = (Instant::now(), Vec::new());
    while turns.len() < 9 || start.elapsed().as_secs() < 1 {
        turns.push(works.each_mut().map(time));
    }
    std::array::from_fn(|index| {
        turns.sort_by_key(|turn| turn[index]);
        turns[turns.len() / 2][index]
    })
}

fn median<T>(mut work: impl FnMut() -> T) -> Duration {
    medians([&mut || _ = std::hint::black_box(work())])[0]
}

fn milliseconds(time: Duration) -> String {
    format!("{:9.2} ms", time.as_secs_f64() * 1e3)
}
