//! The built-in specs and the catalogue hold together.

use std::collections::HashSet;

use isascope::bits::Words;
use isascope::catalog::Catalog;
use isascope::spec::Group;

use crate::sample::{decoders, rows};

#[test]
fn fields_do_not_overlap_and_opcodes_fit() {
    for (target, decoder) in decoders(&Catalog::builtin()) {
        let processor = &target.processor.name;
        for encoding in &decoder.isa.encodings {
            let mut taken = !Words::first(encoding.dwords);
            for field in &encoding.fields {
                assert!((taken & field.bits.mask()).is_zero(), "{processor} {} {}", encoding.name, field.name);
                taken = taken | field.bits.mask();
            }
        }
        let mut seen = HashSet::new();
        for instruction in &decoder.isa.instructions {
            assert_ne!(instruction.group, Group::Unassigned);
            for form in &instruction.forms {
                assert!(u64::from(form.opcode) <= form.layout.opcode_bits().max(), "{processor} {}", instruction.name);
                assert!(seen.insert((form.pattern(), form.layout.encoding.dwords)), "{processor} {}", instruction.name);
            }
        }
    }
}

#[test]
fn processors_are_found_by_what_people_call_them() {
    let catalog = Catalog::builtin();
    for row in rows(include_str!("../cases/processors.tsv")) {
        let found = catalog
            .find(row[0])
            .map_or_else(|error| format!("? {}", error.nearest[0]), |it| it.processor.name.to_string());
        assert_eq!(found, row[1], "{}", row[0]);
    }
    for target in catalog.targets() {
        let processor = target.processor;
        for name in processor.aliases.iter().chain(&processor.products).copied().chain([&*processor.name]) {
            assert_eq!(catalog.find(name).ok(), Some(target), "{name}");
        }
        assert_eq!(catalog.by_elf_machine(processor.elf_machine.unwrap()), Some(target));
    }
}

#[test]
fn features_set_processors_of_one_family_apart() {
    let catalog = Catalog::builtin();
    let has = |processor, name| catalog.find(processor).unwrap().isa().instruction(name).is_some();
    assert!(has("gfx1012", "v_dot4_i32_i8") && !has("gfx1010", "v_dot4_i32_i8"));
    assert!(has("gfx904", "v_fma_mix_f32") && !has("gfx904", "v_mad_mix_f32"));
    assert!(has("gfx900", "v_mad_mix_f32") && !has("gfx900", "v_fma_mix_f32"));
    let forms = |processor| catalog.find(processor).unwrap().isa().instruction("v_ceil_f64").unwrap().forms.len();
    assert!(forms("gfx1251") > forms("gfx1250"));
}
