//! `archs`: the architectures, their processors and what they are sold as.

use anyhow::Result;
use serde::Serialize;

use super::{Context, Output, Status};
use crate::catalog::{Architecture, Target};
use crate::styled::{Role, Span};

/// List the architectures, their processors and products
#[derive(clap::Args)]
pub struct Args {}

#[derive(Serialize)]
struct Family<'a> {
    id: &'a str,
    name: &'a str,
    waves: Vec<u32>,
    instructions: usize,
    processors: Vec<Member<'a>>,
}

#[derive(Serialize)]
struct Member<'a> {
    name: &'a str,
    aliases: &'a [&'a str],
    products: &'a [&'a str],
    instructions: usize,
}

pub fn run(Args {}: Args, context: &Context, out: &mut Output) -> Result<Status> {
    let mut architectures: Vec<_> = context.targets()?.iter().map(|target| target.architecture).collect();
    architectures.dedup_by_key(|architecture| &architecture.id);
    for architecture in architectures {
        let family = Family::of(architecture);
        if context.options.json { out.json(&family)? } else { out.lines(&family.lines())? }
    }
    Ok(Status::Fine)
}

impl<'a> Family<'a> {
    fn of(architecture: &'a Architecture) -> Self {
        let member = |target @ Target { processor, .. }: Target<'a>| Member {
            name: &processor.name,
            aliases: &processor.aliases,
            products: &processor.products,
            instructions: target.isa().instructions.len(),
        };
        Self {
            id: &architecture.id,
            name: &architecture.name,
            waves: architecture.waves.iter().map(|wave| wave.lanes()).collect(),
            instructions: architecture.target().isa().instructions.len(),
            processors: architecture.targets().map(member).collect(),
        }
    }

    fn lines(&self) -> Vec<Vec<Span>> {
        let waves: Vec<_> = self.waves.iter().map(|lanes| format!("wave{lanes}")).collect();
        let heading = vec![
            Span::new(format!("{:17} {}", self.id, self.name), Role::Heading),
            Span::new(format!(" · {} · {} instructions", waves.join(", "), self.instructions), Role::Faint),
        ];
        std::iter::once(heading).chain(self.processors.iter().map(|member| member.line(self))).collect()
    }
}

impl Member<'_> {
    fn line(&self, family: &Family) -> Vec<Span> {
        let count = (self.instructions != family.instructions).then(|| format!("{} instructions", self.instructions));
        let facts = [self.products.join(", "), self.aliases.join(", "), count.unwrap_or_default()];
        let facts =
            facts.into_iter().zip([Role::Plain, Role::Faint, Role::Notice]).filter(|(text, _)| !text.is_empty());
        let mut line = vec![Span::new(format!("  {}", self.name), Role::Code)];
        for (index, (text, role)) in facts.enumerate() {
            let gap = if index == 0 { " ".repeat(15usize.saturating_sub(self.name.len()) + 1) } else { " · ".into() };
            line.extend([Span::new(gap, Role::Faint), Span::new(text, role)]);
        }
        line
    }
}
