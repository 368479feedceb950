//! The differential tests. They need `llvm-mc-22`, so they run only when asked: `cargo test llvm -- --ignored`.
//!
//! `ISASCOPE_SEED` picks other inputs. Every disagreement must be of a kind listed in `tests/cases/llvm-differences.tsv`.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::Write;
use std::process::{Command, Stdio};

use fastrand::Rng;
use isascope::asm::{Assembler, split_suffix};
use isascope::bits::Words;
use isascope::catalog::{Catalog, Target};
use isascope::decode::{Decoded, Decoder};
use isascope::reference::example;
use isascope::spec::{Instruction, Wave};

use crate::sample::{bytes, decoders, hex, rows, variations};

/// What LLVM made of one line: its bytes and its text, or its complaint.
type Answer = Result<(Vec<u8>, String), String>;

fn rng() -> Rng {
    Rng::with_seed(std::env::var("ISASCOPE_SEED").map_or(1, |seed| seed.parse().expect("the seed is a number")))
}

fn can_disassemble(target: Target) -> bool {
    !["gcn1", "gcn2"].contains(&&*target.architecture.id)
}

/// Its output and its messages, unless it crashes.
fn llvm_mc(target: Target, wave: Wave, options: &[&str], input: String) -> Option<(String, String)> {
    let wave = (target.architecture.waves.len() > 1).then(|| format!("-mattr=+wavefrontsize{}", wave.lanes()));
    let mut command = Command::new("llvm-mc-22");
    command
        .args(["-triple=amdgcn-amd-amdhsa", "-show-encoding", &format!("-mcpu={}", target.processor.name)])
        .args(options)
        .args(wave);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("llvm-mc-22 is installed");
    // It reads all of its input before it writes, so this cannot block.
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    output.status.code()?;
    Some((String::from_utf8_lossy(&output.stdout).into(), String::from_utf8_lossy(&output.stderr).into()))
}

fn listed(line: &str) -> Option<(Vec<u8>, String)> {
    let (text, encoding) = line.split_once("; encoding: ")?;
    Some((bytes(encoding), text.split_whitespace().collect::<Vec<_>>().join(" ")))
}

fn assemble(target: Target, wave: Wave, options: &[&str], lines: &[String]) -> Vec<Answer> {
    let input = lines.iter().enumerate().map(|(index, line)| format!("L{index}: {line}\n")).collect();
    let (output, errors) = llvm_mc(target, wave, options, input).expect("llvm-mc does not crash");
    let mut answers: Vec<Answer> = vec![Err("no output".into()); lines.len()];
    let mut index = 0;
    for line in output.lines() {
        match line.strip_prefix('L').and_then(|rest| rest.strip_suffix(':')?.parse().ok()) {
            Some(label) => index = label,
            None => answers[index] = listed(line).map_or(answers[index].clone(), Ok),
        }
    }
    for (place, message) in errors.lines().filter_map(|line| line.strip_prefix("<stdin>:")?.split_once(": error: ")) {
        answers[place.split(':').next().unwrap().parse::<usize>().unwrap() - 1] = Err(message.into());
    }
    answers
}

/// What LLVM prints for those of `instructions` that it can decode.
fn disassemble(target: Target, wave: Wave, options: &[&str], instructions: &[Vec<u8>]) -> Vec<(Vec<u8>, String)> {
    // Brackets keep it from reading on into the next instruction.
    let input = instructions.iter().map(|bytes| format!("{bytes:?}\n")).collect();
    match llvm_mc(target, wave, &[&["-disassemble"], options].concat(), input) {
        Some((output, _)) => output.lines().filter_map(listed).collect(),
        None if instructions.len() == 1 => Vec::new(),
        None => instructions
            .chunks(instructions.len().div_ceil(8))
            .flat_map(|part| disassemble(target, wave, options, part))
            .collect(),
    }
}

/// Disagreements that the docs do not list, and how much was compared.
#[derive(Default)]
struct Verdict {
    compared: usize,
    excused: usize,
    unexplained: Vec<String>,
}

impl Verdict {
    fn add(&mut self, target: Target, disagreement: Option<String>) {
        self.compared += 1;
        let Some(disagreement) = disagreement else { return };
        let report = format!("{} {disagreement}", target.processor.name);
        let has_one = |choices: &str| choices.split(" OR ").any(|choice| report.contains(choice));
        let holds = |column: &&str| column.strip_prefix("NOT ").map_or(has_one(column), |choices| !has_one(choices));
        let is_listed = |row: &Vec<&str>| row[1..].iter().all(holds);
        match rows(include_str!("../cases/llvm-differences.tsv")).iter().any(is_listed) {
            true => self.excused += 1,
            false => self.unexplained.push(report),
        }
    }

    fn pass(self, least: usize) {
        println!(
            "{} compared, {} differ in listed ways, {} in others",
            self.compared,
            self.excused,
            self.unexplained.len()
        );
        assert!(self.unexplained.is_empty(), "{}", self.unexplained.join("\n"));
        assert!(self.compared >= least, "too few cases");
    }
}

/// Instructions of every form that are written as our assembler would write them.
fn samples<'a>(decoder: Decoder<'a>, tries: usize, rng: &mut Rng) -> Vec<Decoded<'a>> {
    let assembler = Assembler::from(decoder);
    let all = decoder.isa.instructions.iter().flat_map(|instruction| variations(decoder, instruction, tries, rng));
    all.filter(|decoded| assembler.line(&decoded.to_string()).is_ok_and(|encoded| encoded.words == decoded.words))
        .collect()
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn llvm_prints_and_assembles_every_form_as_we_do() {
    let (catalog, mut rng, mut verdict) = (Catalog::builtin(), rng(), Verdict::default());
    for (target, decoder) in decoders(&catalog) {
        let samples = samples(decoder, 12, &mut rng);
        let texts: Vec<_> = samples.iter().map(Decoded::to_string).collect();
        let printed: Option<HashMap<_, _>> = can_disassemble(target).then(|| {
            disassemble(target, decoder.wave, &[], &samples.iter().map(Decoded::bytes).collect::<Vec<_>>())
                .into_iter()
                .collect()
        });
        let all_printed: HashSet<_> = printed.iter().flat_map(HashMap::values).collect();
        for ((sample, text), answer) in samples.iter().zip(&texts).zip(assemble(target, decoder.wave, &[], &texts)) {
            let disassembled = printed.as_ref().map(|printed| printed.get(&sample.bytes()));
            verdict.add(
                target,
                match (answer, disassembled) {
                    (Err(complaint), _) => Some(format!("`{text}` rejected: {complaint}")),
                    (Ok((bytes, _)), _) if bytes != sample.bytes() => {
                        Some(format!("`{text}` assembled: {} for {}", hex(&bytes), hex(&sample.bytes())))
                    }
                    // LLVM encodes what it decoded afresh, and not always as it was.
                    (_, Some(None)) => (!all_printed.contains(text)).then(|| format!("`{text}` not disassembled")),
                    (_, Some(Some(theirs))) => (theirs != text).then(|| format!("`{text}` printed: {theirs}")),
                    (Ok((_, theirs)), None) => (theirs != *text).then(|| format!("`{text}` printed: {theirs}")),
                },
            );
        }
    }
    verdict.pass(200_000);
}

/// By default LLVM cannot say which half of a register these processors use, so the test above cannot check it.
#[test]
#[ignore = "needs llvm-mc-22"]
fn llvm_with_true16_means_the_same_halves() {
    let (catalog, mut rng, mut verdict) = (Catalog::builtin(), rng(), Verdict::default());
    let true16 = ["-mattr=+real-true16"];
    for (target, decoder) in decoders(&catalog).filter(|(target, _)| target.processor.name.starts_with("gfx12")) {
        let samples: Vec<_> = samples(decoder, 6, &mut rng).iter().map(Decoded::bytes).collect();
        let printed = disassemble(target, decoder.wave, &true16, &samples).into_iter();
        let samples: HashSet<_> = samples.into_iter().collect();
        let has_halves = |text: &str| text.contains(".l") || text.contains(".h");
        let (encodings, texts): (Vec<_>, Vec<_>) =
            printed.filter(|(bytes, text)| samples.contains(bytes) && has_halves(text)).unzip();
        let answers = assemble(target, decoder.wave, &true16, &texts);
        for ((bytes, text), answer) in encodings.iter().zip(&texts).zip(answers) {
            // Text from which LLVM itself cannot get the bytes back is a misprint.
            if !answer.is_ok_and(|(again, _)| again == *bytes) {
                continue;
            }
            let ours = Assembler::from(decoder).line(text).map(|encoded| hex(&encoded.bytes()));
            // Not `Verdict::add`: the listed "high halves" would excuse every line here.
            verdict.compared += 1;
            if ours.as_ref().ok() != Some(&hex(bytes)) {
                verdict.unexplained.push(format!(
                    "{} `{text}` gave {ours:?} for {}",
                    target.processor.name,
                    hex(bytes)
                ));
            }
        }
    }
    verdict.pass(5_000);
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn llvm_knows_no_instruction_that_we_lack() {
    let (catalog, mut verdict) = (Catalog::builtin(), Verdict::default());
    for target in catalog.targets().filter(|&target| can_disassemble(target)) {
        let decoder = target.decoder(None);
        // Each opcode, with the other fields as each of the encoding's instructions has them.
        let mut templates = HashSet::new();
        for form in decoder.isa.instructions.iter().filter_map(|instruction| instruction.forms.first()) {
            let sources = form.layout.operands.iter().filter_map(|operand| operand.bits().place(256));
            let opcode = form.layout.opcode_bits();
            templates
                .insert((*opcode, sources.fold(form.blank(), |words, source| source.apply(words)) & !opcode.mask()));
        }
        let words = templates
            .iter()
            .flat_map(|(bits, words)| (0..=bits.max()).filter_map(|opcode| Some(bits.place(opcode)?.apply(*words))));
        let decoded = words.filter_map(|words: Words| decoder.decode_words(&words.0));
        let unassigned =
            decoded.filter(|decoded| decoded.first.is_none()).map(|decoded| decoded.bytes()).collect::<Vec<_>>();
        verdict.add(target, None);
        for (bytes, text) in disassemble(target, decoder.wave, &[], &unassigned) {
            let name = split_suffix(text.split(' ').next().unwrap_or_default()).0;
            verdict.add(
                target,
                decoder.isa.instruction(name).is_none().then(|| format!("{} is unknown: {text}", hex(&bytes))),
            );
        }
    }
    verdict.pass(40);
}

/// `line` with one of its words dropped, doubled, or swapped for one from `donor`.
fn mutate(line: &str, donor: &str, rng: &mut Rng) -> String {
    let (mut words, donor): (Vec<_>, Vec<_>) =
        (line.split(' ').map(String::from).collect(), donor.split(' ').collect());
    let (at, other) =
        (rng.usize(..words.len()), donor[rng.usize(donor.len().min(2) - 1..donor.len())].trim_end_matches(','));
    // LLVM wants modifiers in one order, which is no fact of the hardware.
    let has_no_modifier = words.len() > 1 && words[words.len() - 2].ends_with(',');
    match rng.u8(..6) {
        0 if at > 0 && words[at].ends_with(',') => drop(words.remove(at)),
        1 if at > 0 && words[at].ends_with(',') => words.insert(at, words[at].clone()),
        2 if has_no_modifier && other.contains(':') && !other.starts_with(['v', 's', 'a', 't', '-', '|', '[', ':']) => {
            words.push(other.into())
        }
        _ if at > 0 && words[at].ends_with(',') => words[at] = format!("{other},"),
        _ => words[0] = split_suffix(&words[0]).0.into(),
    }
    words.join(" ")
}

/// `v4` for `v4,` and for `v[4:7],`.
fn first_register(operand: &str) -> String {
    operand.chars().take_while(|it| !":,]".contains(*it)).filter(|&it| it != '[').collect()
}

/// Whether `line` is `printed` in one of the looser spellings of docs/llvm.md.
fn is_looser_spelling(line: &str, printed: &str) -> bool {
    let changes: Vec<_> = line.split(' ').zip(printed.split(' ')).enumerate().filter(|(_, (a, b))| a != b).collect();
    match changes[..] {
        _ if line.matches("vcc").count() < printed.matches("vcc").count() => true,
        [(0, (written, full))] => written == full.replace("_e64_dpp", "_dpp"),
        [(2, (written, shortest))] if line.starts_with("image_") && !line.contains("dim:") => {
            first_register(written) == first_register(shortest)
        }
        _ => false,
    }
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn llvm_and_we_refuse_the_same_mutated_lines() {
    let (catalog, mut rng, mut verdict) = (Catalog::builtin(), rng(), Verdict::default());
    for target in catalog.architectures().iter().map(|architecture| architecture.target()) {
        let decoder = target.decoder(None);
        let texts: Vec<_> = samples(decoder, 3, &mut rng).iter().map(Decoded::to_string).collect();
        let lines: Vec<_> = texts.iter().map(|text| mutate(text, &texts[rng.usize(..texts.len())], &mut rng)).collect();
        for (line, answer) in lines.iter().zip(assemble(target, decoder.wave, &[], &lines)) {
            let ours = Assembler::from(decoder).line(line).ok().filter(|encoded| !encoded.is_dubious);
            let ours = ours.filter(|it| {
                answer.is_ok() || !is_looser_spelling(line, &decoder.decode_words(&it.words.0).unwrap().to_string())
            });
            verdict.add(
                target,
                match (ours, answer) {
                    (Some(_), Err(complaint)) => Some(format!("`{line}` rejected: {complaint}")),
                    (Some(ours), Ok((bytes, _))) if bytes != ours.bytes() => {
                        Some(format!("`{line}` assembled: {} for {}", hex(&bytes), hex(&ours.bytes())))
                    }
                    _ => None,
                },
            );
        }
    }
    verdict.pass(30_000);
}

/// Keeps `tests/cases/mnemonics.tsv` true. With `ISASCOPE_BLESS=1` it writes the file afresh, from LLVM's answers.
#[test]
#[ignore = "needs llvm-mc-22"]
fn llvm_gave_the_cases_for_every_mnemonic() {
    let (catalog, mut verdict) = (Catalog::builtin(), Verdict::default());
    let mut cases: BTreeMap<(String, String), Vec<&str>> = BTreeMap::new();
    for target in catalog.variants() {
        let decoder = target.decoder(None);
        let example = |it: &Instruction| {
            example(decoder, &it.forms[0]).unwrap_or_else(|| panic!("{} has no example", it.name)).to_string()
        };
        let texts: Vec<_> = decoder.isa.instructions.iter().map(example).collect();
        let mut answers = assemble(target, decoder.wave, &[], &texts);
        // Its disassembler has names for some things that its assembler prints as numbers.
        if can_disassemble(target) {
            let all_bytes: Vec<_> = answers.iter().flatten().map(|(bytes, _)| bytes.clone()).collect();
            let printed: HashMap<_, _> = disassemble(target, decoder.wave, &[], &all_bytes).into_iter().collect();
            answers.iter_mut().flatten().for_each(|(bytes, text)| text.clone_from(&printed[bytes]));
        }
        for (text, answer) in texts.iter().zip(answers) {
            match answer {
                Ok((bytes, text)) => {
                    cases.entry((text, hex(&bytes))).or_default().push(target.processor.name.trim_start_matches("gfx"))
                }
                Err(complaint) => verdict.add(target, Some(format!("`{text}` rejected: {complaint}"))),
            }
        }
    }
    verdict.pass(0);
    let lines = cases.iter().map(|((text, bytes), processors)| format!("{bytes}\t{text}\t{}\n", processors.join(" ")));
    let file: String =
        ["# Bytes and text from llvm-mc 22 for one use of each instruction, and the gfx numbers that agree.\n".into()]
            .into_iter()
            .chain(lines)
            .collect();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/mnemonics.tsv");
    if std::env::var_os("ISASCOPE_BLESS").is_some() {
        std::fs::write(path, &file).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == file,
        "the cases are out of date: run again with ISASCOPE_BLESS=1"
    );
}
