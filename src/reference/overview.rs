//! The pages that lead to others: an architecture's, and a functional group's.

use super::encoding::population;
use super::prose::{first_sentence, introduction};
use super::sheet::Sheet;
use super::spans::{faint, joined, link, plain};
use super::topics::topics;
use crate::catalog::Target;
use crate::lists::grouped;
use crate::spec::{Group, Instruction};
use crate::styled::{Line, Link, Role, Span, Topic, counted};

impl Sheet<'_> {
    pub fn architecture(&mut self, text: &str) {
        let Target { architecture, processor } = self.target;
        let waves: Vec<_> = architecture.waves.iter().map(|wave| format!("wave{}", wave.lanes())).collect();
        let instructions = counted(self.isa.instructions.len(), "instruction");
        self.title(
            &architecture.name,
            vec![plain(format!("{instructions} on {} · {}", processor.name, waves.join(", ")))],
        );
        self.prose(text);

        let (topics, isa) = (topics(self.target), self.isa);
        self.summaries("Groups", &topics, |topic| {
            let Topic::Group(group) = topic else { return None };
            Some(isa.instructions.iter().filter(|it| it.group == *group).count())
        });
        self.summaries("Encodings", &topics, |topic| {
            let Topic::Encoding(name) = topic else { return None };
            Some(population(isa, isa.encoding(name).filter(|it| it.base.is_none())?))
        });
        self.section("Processors");
        self.table(architecture.targets().filter(|_| architecture.is_builtin).map(processor_row).collect());

        let rest =
            topics.into_iter().filter(|it| !matches!(it, Topic::Architecture | Topic::Group(_) | Topic::Encoding(_)));
        for (sort, topics) in grouped(rest.map(|topic| (topic.sort(), topic))) {
            self.section(capitalised(sort) + "s");
            self.line(joined(topics.into_iter().map(|topic| link(topic, Role::Code)), "  "), 0);
        }
    }

    /// A section on the topics that have a `count` of instructions, each with its first sentence.
    fn summaries(&mut self, title: &str, topics: &[Topic], count: impl Fn(&Topic) -> Option<usize>) {
        let row = |topic: &Topic| {
            let count = faint(format!("{:4}", count(topic)?));
            let summary = self.linked(first_sentence(&introduction(self.target, topic)));
            Some(vec![vec![link(topic.clone(), Role::Code)], vec![count], summary])
        };
        let rows = topics.iter().filter_map(row).collect();
        self.section(title);
        self.table(rows);
    }

    pub fn group(&mut self, group: Group, text: &str) -> Option<()> {
        let members: Vec<_> = self.isa.instructions.iter().filter(|it| it.group == group).collect();
        members.first()?;
        self.title(
            group.title(),
            vec![plain(format!("group {} · {}", group.id(), counted(members.len(), "instruction")))],
        );
        self.prose(text);
        let mut subgroups = grouped(members.into_iter().map(|it: &Instruction| (&*it.subgroups, it)));
        subgroups.sort_by_key(|&(subgroups, _)| (subgroups.is_empty(), subgroups));
        let is_divided = subgroups.len() > 1;
        for (subgroups, members) in subgroups {
            let titles: Vec<_> = subgroups.iter().map(|subgroup| subgroup.title()).collect();
            let title = match titles.join(", ") {
                none if none.is_empty() => if is_divided { "Others" } else { "Instructions" }.to_owned(),
                title => capitalised(&title),
            };
            self.instructions(&title, members);
        }
        Some(())
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

fn processor_row(Target { processor, .. }: Target) -> Vec<Line> {
    let name =
        Span::new(&*processor.name, Role::Code).linked(Link::PageOn(processor.name.to_string(), Topic::Architecture));
    let labelled =
        |label: &str, words: &[&str]| (!words.is_empty()).then(|| faint(format!("{label} {}", words.join(", "))));
    let products = (!processor.products.is_empty()).then(|| plain(processor.products.join(", ")));
    let about = [products, labelled("also", &processor.aliases), labelled("with", &processor.features)];
    vec![vec![name], joined(about.into_iter().flatten(), " · ")]
}
