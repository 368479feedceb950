//! Built-in architectures, written in AMD's schema and loaded again.

use std::collections::HashMap;

use isascope::bits::Words;
use isascope::catalog::Catalog;
use isascope::decode::{Decoded, Decoder};
use isascope::export;
use isascope::load::amd::Spec;
use isascope::spec::{Form, Instruction, Meaning, Value};

/// Uses of a form: blank, with each operand as each literal that it takes, and with pseudo-random bits in the operands.
fn samples(form: &Form, seed: &mut u64) -> Vec<Words> {
    let mut samples = vec![form.blank()];
    let mut registers = form.blank();
    for operand in &form.layout.operands {
        let Value::Register(register) = &operand.value else { continue };
        *seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        let ranges = register.kind.ranges();
        let code = *ranges[(*seed >> 33) as usize % ranges.len()].codes.start();
        registers = register.place(code, None).unwrap_or_default().apply(registers);
    }
    samples.push(registers);
    for operand in &form.layout.operands {
        let literals = operand.kind().into_iter().flat_map(|kind| kind.ranges());
        let codes = literals.filter(|it| matches!(it.meaning, Meaning::Literal(_))).map(|it| *it.codes.start() as u64);
        samples.extend(codes.filter_map(|code| Some(operand.bits().place(code)?.apply(form.blank()))));
    }
    // An instruction has one literal, so its operands must agree on the length.
    samples.retain(|words| {
        let lengths = form.layout.operands.iter().filter_map(|it| it.kind()?.admits(it.bits().get(words) as usize, 1));
        lengths.fold(0, |all, dwords| all | dwords) != 3
    });
    samples
}

fn outline(decoded: Decoded<'_>) -> (Vec<&str>, usize, Option<i64>) {
    (decoded.matches().map(|half| &*half.instruction.name).collect(), decoded.size, decoded.branch_distance())
}

#[test]
fn every_export_loads_back_and_decodes_the_same_instructions() {
    let catalog = Catalog::builtin();
    for architecture in catalog.architectures() {
        let (target, id) = (architecture.target(), &architecture.id);
        let spec = Spec::parse(id, export::to_xml(target).as_bytes()).unwrap();
        assert_eq!(spec.skipped, []);
        assert_eq!(catalog.id_of(&spec), format!("{id}-xml"));
        let facts = |it: &Instruction| {
            (it.name.clone(), it.aliases.clone(), it.group, it.subgroups.clone(), it.flow, it.implicit.clone())
        };
        assert!(target.isa().instructions.iter().map(facts).eq(spec.isa.instructions.iter().map(facts)), "{id}");

        let builtin = target.decoder(None);
        let loaded = Decoder { isa: &spec.isa, ..builtin };
        let (mut seed, mut compared) = (1, 0);
        let forms: Vec<_> = target.isa().instructions.iter().flat_map(|it| &it.forms).collect();
        for words in forms.iter().flat_map(|form| samples(form, &mut seed)) {
            let expected = builtin.decode_words(&words.0).unwrap();
            if expected.problem.is_none() && expected.notes().is_empty() {
                let actual = loaded.decode_words(&words.0).unwrap();
                assert_eq!(outline(actual), outline(expected), "{id} {expected}: {:?}", actual.error());
                compared += 1;
            }
        }
        assert!(compared > forms.len(), "{id}: only {compared} compared");
    }
}

#[test]
fn operands_survive_the_round_trip() {
    let (catalog, mut specs) = (Catalog::builtin(), HashMap::new());
    for (name, source, expected) in [
        ("gcn1", "s_load_dwordx2 s[4:5], s[2:3], 0x10", "s_load_dwordx2 s[4:5], s[2:3], 16 imm:1"),
        ("cdna3", "v_fmamk_f32 v1, v2, 0x12345678, v3", ""),
        ("cdna3", "v_mfma_f32_16x16x16_f16 a[0:3], v[4:5], a[6:7], a[0:3]", ""),
        ("cdna3", "global_load_dwordx2 a[2:3], v4, s[2:3] offset:16", ""),
        ("cdna3", "global_atomic_add v[2:3], v4, off", ""),
        (
            "cdna3",
            "buffer_load_dword v1, v[2:3], s[4:7], 0 idxen offen",
            "buffer_load_dword v1, v[2:3], s[4:7], 0 idxen:1 offen:1",
        ),
        ("rdna3", "v_dual_mov_b32 v1, v2 :: v_dual_fmaak_f32 v4, v3, v6, 0x12345678", ""),
        ("rdna3", "v_fma_f32 v0, -v1, |s2|, 0x12345678", ""),
        ("rdna3", "scratch_load_b32 v1, off, s2", ""),
        ("rdna4", "v_add_co_ci_u32 v0, vcc_lo, v1, v2, vcc_lo", ""),
    ] {
        let target = catalog.find(name).unwrap();
        let spec = specs.entry(name).or_insert_with(|| Spec::parse(name, export::to_xml(target).as_bytes()).unwrap());
        let wave = target.wave(None);
        let bytes = isascope::Assembler::from(target.decoder(Some(wave))).line(source).unwrap().bytes();
        let decoded = Decoder { isa: &spec.isa, wave }.decode_at(&bytes, 0).unwrap();
        assert_eq!(decoded.to_string(), if expected.is_empty() { source } else { expected });
    }
}
