//! A file that is text: its hex as a listing.

use anyhow::{Result, bail};

use super::{Job, Placed, summary};
use crate::catalog::Target;
use crate::cli::Status;
use crate::cli::decode::{self, Record};
use crate::listing::Row;
use crate::survey::Survey;

impl Job<'_> {
    pub(super) fn dump(&mut self, text: String, target: Target) -> Result<()> {
        if self.args.list || self.args.kernel.is_some() {
            bail!("{}: a text dump has no kernels to list or pick", self.args.file.display());
        }
        let (dump, status) = decode::read(text, self.args.style.order, self.out);
        let survey = Survey::new(&dump, target, self.context.options.wave);
        if survey.is_empty() {
            return self.fail(Status::Unreadable, "this text holds no hex");
        }
        self.status = status;
        self.out.message(decode::assumption(&survey));
        let arch = &target.processor.name;
        if self.wants_stats() {
            let (mix, wave) = (survey.rows().map(|row| row.decoded).collect(), survey.decoder().wave);
            return self.stats(summary::Stats {
                arch,
                function: None,
                target,
                wave,
                resources: Default::default(),
                mix,
            });
        }
        for pasted in survey.rows() {
            let row = Row { address: pasted.position(), decoded: pasted.decoded };
            let mut labels = survey.paste().labels(row.decoded.offset);
            if self.context.options.json {
                let label = labels.next_back().map(str::to_owned);
                let record = Record::new(&pasted, &[], self.args.style.fields);
                self.out.json(&Placed { arch, kernel: "", label, record, branch_target: row.branch_target() })?;
            } else {
                labels.for_each(|label| self.lines.label(label));
                pasted.is_pc.then(|| self.lines.remark("the program counter is at the next row"));
                pasted.has_unresolved().then(|| self.lines.remark("the next row's unresolved bytes are zero"));
                self.lines.row(&row, survey.branch_label(&pasted));
            }
            self.end_row(&row, target)?;
        }
        Ok(())
    }
}
