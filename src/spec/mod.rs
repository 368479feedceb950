//! The model of an instruction set. Both kinds of spec file load into it, and everything else reads only this.
//!
//! An [`Isa`] lists [`Instruction`]s. Each has one or more [`Form`]s: an opcode, and a [`Layout`] that says where in an
//! [`Encoding`] each [`Operand`] and [`Modifier`] sits and how it is written.

mod data_format;
mod dispatch;
mod encoding;
mod expr;
mod express;
mod instruction;
mod kind;
mod layout;
mod lazy_layout;
mod notation;
mod operand;
mod shortcut;

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use foldhash::HashMap;

use crate::bits::Words;
pub use data_format::{DataFormat, Numeric};
pub(crate) use dispatch::{Dispatch, Space};
pub use encoding::{Encoding, Field};
pub use expr::{Expr, Input, Operator};
use express::Express;
pub use instruction::{Access, Flow, Form, Group, Implicit, Instruction, Subgroup};
pub use kind::{ACCUMULATORS, CodeRange, FloatConstant, Meaning, OperandKind, VECTORS};
pub use layout::{Breach, Layout, Modifier, Part, Rule};
pub use lazy_layout::LazyLayout;
pub use notation::{Notation, Number, Packed, PackedPart, PackedStyle, Row, Sign, Table};
pub use operand::{Half, Operand, Register, RegisterList, Value, Widths};

/// Text that is either embedded in the program or read from a user's file.
pub type Text = Cow<'static, str>;

/// The number of lanes in a wave. The bytes of an instruction do not say it, but the width of a lane mask depends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wave {
    /// 32 lanes.
    Wave32 = 32,
    /// 64 lanes.
    Wave64 = 64,
}

impl Wave {
    /// 32 or 64.
    pub fn lanes(self) -> u32 {
        self as u32
    }

    /// The wave size with this many lanes.
    pub fn with_lanes(lanes: u32) -> Option<Self> {
        [Self::Wave32, Self::Wave64].into_iter().find(|wave| wave.lanes() == lanes)
    }
}

/// The instruction set of one processor.
#[derive(Debug, Default)]
pub struct Isa {
    /// Every encoding, variants such as `VOP2_DPP` included.
    pub encodings: Vec<Arc<Encoding>>,
    /// The kinds of register operand.
    pub kinds: Vec<Arc<OperandKind>>,
    /// The data formats that operands have.
    pub formats: Vec<Arc<DataFormat>>,
    /// Every instruction.
    pub instructions: Vec<Instruction>,
    tables: OnceLock<(Dispatch, Express)>,
    by_name: OnceLock<HashMap<Text, usize>>,
}

impl Isa {
    /// An instruction set from its parts.
    pub fn new(
        encodings: Vec<Arc<Encoding>>,
        kinds: Vec<Arc<OperandKind>>,
        formats: Vec<Arc<DataFormat>>,
        instructions: Vec<Instruction>,
    ) -> Self {
        Self { encodings, kinds, formats, instructions, ..Self::default() }
    }

    /// The instruction with this name or alias, in any letter case.
    pub fn instruction(&self, name: &str) -> Option<&Instruction> {
        let by_name = self.by_name.get_or_init(|| {
            let numbered = || self.instructions.iter().enumerate();
            let aliases = numbered().flat_map(|(index, it)| it.aliases.iter().map(move |alias| (alias.clone(), index)));
            // Names come last so that they win over aliases.
            aliases.chain(numbered().map(|(index, it)| (it.name.clone(), index))).collect()
        });
        let lowered = || name.contains(char::is_uppercase).then(|| by_name.get(&*name.to_ascii_lowercase()))?;
        by_name.get(name).or_else(lowered).map(|&index| &self.instructions[index])
    }

    /// The encoding with this name, in any letter case.
    pub fn encoding(&self, name: &str) -> Option<&Arc<Encoding>> {
        self.encodings.iter().find(|encoding| encoding.name.eq_ignore_ascii_case(name))
    }

    /// Builds now the tables that decoding would build for each form on meeting it. After this it never allocates.
    pub fn prepare(&self) {
        let (dispatch, express) = self.tables();
        express.prepare(dispatch);
        self.instructions.iter().flat_map(|it| &it.forms).for_each(|form| _ = form.layout.shortcut());
    }

    #[inline]
    pub(crate) fn dispatch(&self) -> &Dispatch {
        &self.tables().0
    }

    /// The form that `words` is and its length in dwords, if it is plainly one valid instruction.
    #[inline(always)]
    pub(crate) fn plain(&self, words: &Words) -> Option<(&Instruction, &Form, usize)> {
        let (dispatch, express) = self.tables();
        express.find(self, dispatch, words)
    }

    #[inline(always)]
    fn tables(&self) -> &(Dispatch, Express) {
        self.tables.get_or_init(|| (Dispatch::new(self), Express::new()))
    }
}
