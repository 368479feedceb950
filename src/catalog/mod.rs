//! Architectures and processors by name. An instruction set is loaded when it is first used.

mod files;
mod names;

use std::sync::{Arc, OnceLock};
use std::thread;

pub use files::FILE_SUFFIX;
pub use names::{UnknownArchitecture, name_processors};

use crate::decode::Decoder;
use crate::load::amd::Quotes;
use crate::load::builtin::{self, CHECKED, Element};
use crate::spec::{Isa, Text, Wave};

/// The architectures that can be chosen.
#[derive(Debug)]
pub struct Catalog {
    architectures: Vec<Architecture>,
}

/// A family of processors with one instruction set, but for a few features.
#[derive(Debug)]
pub struct Architecture {
    /// What `--arch` takes, such as `cdna3`.
    pub id: Text,
    /// The name for people, such as `CDNA 3`.
    pub name: Text,
    /// The wave sizes that it runs, the default first.
    pub waves: Vec<Wave>,
    /// Its processors; the first stands for the family.
    pub processors: Vec<Processor>,
    /// Whether it is built in, rather than loaded from a file.
    pub is_builtin: bool,
    /// What AMD's file for it says, if the user has imported that.
    pub quotes: Option<Quotes>,
}

/// One GPU as compilers name it.
#[derive(Debug)]
pub struct Processor {
    /// Such as `gfx942`.
    pub name: Text,
    /// Other names that LLVM knows or knew it by.
    pub aliases: Vec<&'static str>,
    /// Products that it is sold as.
    pub products: Vec<&'static str>,
    /// Its number in the flags of an ELF header.
    pub elf_machine: Option<u32>,
    /// What sets it apart within its family.
    pub features: Vec<&'static str>,
    /// Shared with the processors of the family that have the same features.
    isa: Arc<OnceLock<Isa>>,
}

/// A processor and its family.
#[derive(Clone, Copy, Debug)]
pub struct Target<'a> {
    /// The family.
    pub architecture: &'a Architecture,
    /// The processor.
    pub processor: &'a Processor,
}

impl Catalog {
    /// The built-in architectures.
    pub fn builtin() -> Self {
        let architectures =
            builtin::file("catalog.xml").and_then(|root| root.children.iter().map(Architecture::read).collect());
        Self { architectures: architectures.expect(CHECKED) }
    }

    /// Adds an instruction set that was loaded from a file, as an architecture with one processor called `id`.
    /// Its names are found before built-in ones.
    pub fn add(&mut self, id: String, name: String, waves: Vec<Wave>, isa: Isa) {
        let (aliases, products, features) = Default::default();
        let processor = Processor {
            name: id.clone().into(),
            aliases,
            products,
            elf_machine: None,
            features,
            isa: Arc::new(isa.into()),
        };
        self.architectures.push(Architecture {
            id: id.into(),
            name: name.into(),
            waves,
            processors: vec![processor],
            is_builtin: false,
            quotes: None,
        });
    }

    /// Every architecture: GCN, CDNA and RDNA, each oldest first, and then those added.
    pub fn architectures(&self) -> &[Architecture] {
        &self.architectures
    }

    /// Every processor.
    pub fn targets(&self) -> impl DoubleEndedIterator<Item = Target<'_>> {
        self.architectures.iter().flat_map(Architecture::targets)
    }

    /// One processor for each different instruction set.
    pub fn variants(&self) -> impl Iterator<Item = Target<'_>> {
        self.architectures.iter().flat_map(Architecture::variants)
    }

    /// The [`variants`](Self::variants), having loaded their instruction sets on all cores.
    pub fn load_all(&self) -> impl Iterator<Item = Target<'_>> {
        let waiting: Vec<_> = self.variants().filter(|target| !target.is_loaded()).collect();
        if !waiting.is_empty() {
            let cores = thread::available_parallelism().map_or(1, usize::from);
            thread::scope(|scope| {
                for share in waiting.chunks(waiting.len().div_ceil(cores)) {
                    scope.spawn(move || share.iter().for_each(|target| _ = target.isa()));
                }
            });
        }
        self.variants()
    }

    /// The processor that an ELF header names.
    pub fn by_elf_machine(&self, machine: u32) -> Option<Target<'_>> {
        self.targets().find(|target| target.processor.elf_machine == Some(machine))
    }
}

impl Architecture {
    fn read(element: &'static Element) -> builtin::Result<Self> {
        let mut processors: Vec<Processor> = Vec::new();
        for processor in &element.children {
            let features: Vec<_> = processor.words("features").collect();
            let twin = processors.iter().find(|other| other.features == features);
            processors.push(Processor {
                name: processor.name().into(),
                aliases: processor.words("aliases").collect(),
                products: processor.or_empty("products").split_terminator(", ").collect(),
                elf_machine: processor.number("elf")?,
                isa: twin.map(|twin| twin.isa.clone()).unwrap_or_default(),
                features,
            });
        }
        let waves = element.words("waves").filter_map(|lanes| Wave::with_lanes(lanes.parse().ok()?)).collect();
        Ok(Self {
            id: element.required("id")?.into(),
            name: element.name().into(),
            waves,
            processors,
            is_builtin: true,
            quotes: None,
        })
    }

    /// The series and the generation in a built-in name such as `RDNA 3.5`.
    pub fn series_and_generation(&self) -> Option<(&str, &str)> {
        self.name.split_once(' ').filter(|_| self.is_builtin)
    }

    /// The processor that stands for the family.
    pub fn target(&self) -> Target<'_> {
        Target { architecture: self, processor: &self.processors[0] }
    }

    /// Its processors.
    pub fn targets(&self) -> impl DoubleEndedIterator<Item = Target<'_>> {
        self.processors.iter().map(|processor| Target { architecture: self, processor })
    }

    /// One processor for each different instruction set in the family, starting with [`target`](Self::target).
    pub fn variants(&self) -> impl Iterator<Item = Target<'_>> {
        self.targets().filter(|target| self.targets().find(|other| other.shares_isa(*target)) == Some(*target))
    }
}

impl<'a> Target<'a> {
    /// Its instruction set.
    pub fn isa(self) -> &'a Isa {
        self.processor
            .isa
            .get_or_init(|| builtin::load(&self.architecture.id, &self.processor.features).expect(CHECKED))
    }

    /// Whether it has an instruction whose own name, not an alias, is `name`. This does not load the instruction set.
    pub fn has(self, name: &str) -> bool {
        match self.processor.isa.get() {
            Some(isa) => isa.instruction(name).is_some_and(|it| it.name == name),
            None => builtin::has_instruction(&self.architecture.id, &self.processor.features, name).expect(CHECKED),
        }
    }

    /// Whether [`isa`](Self::isa) would return at once.
    pub fn is_loaded(self) -> bool {
        self.processor.isa.get().is_some()
    }

    /// Whether the two processors have the same instruction set.
    pub fn shares_isa(self, other: Self) -> bool {
        Arc::ptr_eq(&self.processor.isa, &other.processor.isa)
    }

    /// The wave size to use: `wanted` if the processor runs it, else its default.
    pub fn wave(self, wanted: Option<Wave>) -> Wave {
        let waves = &self.architecture.waves;
        wanted.filter(|wave| waves.contains(wave)).or(waves.first().copied()).unwrap_or(Wave::Wave64)
    }

    /// A decoder for the wave size that [`wave`](Self::wave) gives.
    pub fn decoder(self, wave: Option<Wave>) -> Decoder<'a> {
        Decoder { isa: self.isa(), wave: self.wave(wave) }
    }
}

impl PartialEq for Target<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.processor, other.processor)
    }
}

impl Eq for Target<'_> {}
