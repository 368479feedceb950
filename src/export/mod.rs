//! A built-in architecture in AMD's schema 1.0.0, which every release of AMD's tools reads.
//!
//! The schema has no modifiers and one size for each operand, so the file says less than the built-in spec.

mod encodings;
mod forms;
mod types;
mod writer;

use encodings::Encodings;
use forms::Forms;
use types::Types;
use writer::Xml;

use crate::catalog::Target;
use crate::load::amd::names;
use crate::reference::{describe, introduction};
use crate::spec::{Group, Instruction, Subgroup};
use crate::styled::Topic;

/// The XML for a built-in processor.
pub fn to_xml(target: Target) -> String {
    let mut forms = Forms {
        encodings: Encodings { target, entries: Vec::new(), paddings: Default::default() },
        types: Types { target, operand_types: Default::default(), formats: Default::default() },
    };
    // The instructions come second in the file, but decide what the rest must define.
    let mut instructions = Xml::at(2);
    instructions.list("Instructions", &target.isa().instructions, |xml, it| {
        xml.element("Instruction", |xml| instruction(target, it, &mut forms, xml));
    });

    let mut xml = Xml::at(0);
    xml.element("Spec", |xml| {
        xml.element("Document", |xml| {
            let (version, processor) = (env!("CARGO_PKG_VERSION"), &target.processor.name);
            xml.leaf(
                "Copyright",
                format_args!("Exported for {processor} by isascope {version}. Not an AMD publication."),
            );
            xml.leaf("Sensitivity", "Public.");
            xml.leaf("License", "MIT");
            xml.leaf("ReleaseDate", "");
            xml.leaf("SchemaVersion", "1.0.0");
        });
        xml.element("ISA", |xml| {
            xml.element("Architecture", |xml| {
                xml.leaf("ArchitectureName", format_args!("AMD {}", target.architecture.name));
                xml.leaf("ArchitectureId", names::architecture_id(&target.architecture.id));
            });
            forms.encodings.write(xml);
            xml.text += &instructions.text;
            forms.types.write(xml);
            groups(target, xml);
        });
    });
    xml.text
}

fn instruction(target: Target, instruction: &Instruction, forms: &mut Forms, xml: &mut Xml) {
    let Instruction { name, aliases, flow, group, subgroups, .. } = instruction;
    let flags = [
        ("IsBranch", flow.branch),
        ("IsConditionalBranch", flow.conditional),
        ("IsIndirectBranch", flow.indirect),
        ("IsProgramTerminator", flow.terminator),
        ("IsImmediatelyExecuted", flow.immediate),
    ];
    xml.list("InstructionFlags", flags, |xml, (tag, is_set)| xml.leaf(tag, if is_set { "TRUE" } else { "FALSE" }));
    xml.leaf("InstructionName", name.to_ascii_uppercase());
    if !aliases.is_empty() {
        xml.list("AliasedInstructionNames", aliases, |xml, alias| {
            xml.leaf("InstructionName", alias.to_ascii_uppercase())
        });
    }
    xml.leaf("Description", describe(target, instruction).text);
    xml.list("InstructionEncodings", &instruction.forms, |xml, form| forms.write(instruction, form, xml));
    xml.element("FunctionalGroup", |xml| {
        xml.leaf("Name", group.id());
        // Readers of this schema take the first and pass over the others.
        subgroups.iter().for_each(|subgroup| xml.leaf("Subgroup", subgroup.id()));
    });
}

fn groups(target: Target, xml: &mut Xml) {
    xml.list("FunctionalGroups", Group::ALL.iter().filter(|&&group| group != Group::Unassigned), |xml, &group| {
        xml.element("FunctionalGroup", |xml| {
            xml.leaf("Name", group.id());
            xml.leaf("Description", introduction(target, &Topic::Group(group)));
        });
    });
    xml.list("FunctionalSubgroups", Subgroup::ALL, |xml, subgroup| {
        xml.element("FunctionalSubgroup", |xml| xml.leaf("Name", subgroup.id()));
    });
}
