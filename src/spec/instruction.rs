//! Instructions, their forms, and how AMD classifies them.

use std::sync::Arc;

use super::{LazyLayout, Text};
use crate::bits::{Pattern, Words};

/// One mnemonic.
#[derive(Clone, Debug)]
pub struct Instruction {
    /// Lower case, without `_e32`, `_e64`, `_dpp` or `_sdwa`.
    pub name: Text,
    /// Other names that assemblers accept for it.
    pub aliases: Vec<Text>,
    /// AMD's functional group.
    pub group: Group,
    /// AMD's functional subgroups.
    pub subgroups: Arc<[Subgroup]>,
    /// What it does to the program counter.
    pub flow: Flow,
    /// The state that it uses without naming it.
    pub implicit: Arc<[Implicit]>,
    /// Its forms, the native one first.
    pub forms: Vec<Form>,
    /// The spec file's own account of it, if it has one.
    pub description: Text,
}

/// One way to encode an instruction.
#[derive(Clone, Debug)]
pub struct Form {
    /// The value of the layout's opcode field.
    pub opcode: u32,
    /// Everything else, shared between instructions that differ only in opcode.
    pub layout: Arc<LazyLayout>,
}

impl Form {
    /// The bits that every use of the form has: encoding, opcode and what its condition demands.
    pub fn pattern(&self) -> Pattern {
        let opcode = self.layout.encoding.opcode_of(self.layout.part).place(self.opcode.into()).unwrap_or_default();
        self.layout.fixed.and(opcode).unwrap_or(opcode)
    }

    /// The form with every modifier at its default and every operand at zero.
    pub fn blank(&self) -> Words {
        self.pattern().apply(self.layout.defaults)
    }
}

/// How an instruction affects control flow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flow {
    /// It can jump.
    pub branch: bool,
    /// Whether it jumps depends on a condition.
    pub conditional: bool,
    /// The target comes from a register.
    pub indirect: bool,
    /// It ends the program.
    pub terminator: bool,
    /// It runs in the instruction buffer, without being issued.
    pub immediate: bool,
}

impl Flow {
    /// The names of the flags that are set.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let flags = [self.branch, self.conditional, self.indirect, self.terminator, self.immediate];
        ["branch", "conditional", "indirect", "terminator", "immediate"]
            .into_iter()
            .zip(flags)
            .filter_map(|(name, set)| set.then_some(name))
    }
}

/// Whether an operand is read, written or both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Access {
    /// Read.
    #[default]
    In,
    /// Written.
    Out,
    /// Read and written.
    InOut,
}

impl Access {
    /// `in`, `out` or `inout`.
    pub fn name(self) -> &'static str {
        match self {
            Self::In => "in",
            Self::Out => "out",
            Self::InOut => "inout",
        }
    }

    /// The access with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        [Self::In, Self::Out, Self::InOut].into_iter().find(|access| access.name() == name)
    }
}

/// State that an instruction uses without naming it, such as `scc` or `m0`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Implicit {
    /// The register.
    pub name: Text,
    /// How it is used.
    pub access: Access,
}

macro_rules! classification {
    ($(#[$doc:meta])* $name:ident { $($variant:ident $id:literal $title:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $(#[doc = $title] $variant,)*
        }

        impl $name {
            /// All of them, in AMD's order.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The name in AMD's XML.
            pub fn id(self) -> &'static str {
                match self { $(Self::$variant => $id,)* }
            }

            /// The name for people.
            pub fn title(self) -> &'static str {
                match self { $(Self::$variant => $title,)* }
            }

            /// The one with this id or title, in any letter case.
            pub fn named(name: &str) -> Option<Self> {
                let is_named = |it: &Self| it.id().eq_ignore_ascii_case(name) || it.title().eq_ignore_ascii_case(name);
                Self::ALL.iter().copied().find(is_named)
            }
        }
    };
}

classification! {
    /// AMD's functional groups.
    Group {
        ScalarAlu "SALU" "Scalar ALU",
        ScalarMemory "SMEM" "Scalar memory",
        VectorAlu "VALU" "Vector ALU",
        VectorMemory "VMEM" "Vector memory",
        Export "EXPORT" "Export",
        Branch "BRANCH" "Branch",
        Message "MESSAGE" "Message",
        WaveControl "WAVE_CONTROL" "Wave control",
        Trap "TRAP" "Trap",
        Unassigned "NOT_ASSIGNED" "Unassigned",
    }
}

classification! {
    /// AMD's functional subgroups.
    Subgroup {
        FloatingPoint "FLOATING_POINT" "floating point",
        Buffer "BUFFER" "buffer",
        Texture "TEXTURE" "texture",
        Load "LOAD" "load",
        Store "STORE" "store",
        Sample "SAMPLE" "sample",
        Bvh "BVH" "BVH",
        Atomic "ATOMIC" "atomic",
        Flat "FLAT" "flat",
        DataShare "DATA_SHARE" "data share",
        Static "STATIC" "static",
        Mfma "MFMA" "MFMA",
        Wmma "WMMA" "WMMA",
        Transcendental "TRANSCENDENTAL" "transcendental",
    }
}
