//! The processor on which a dump decodes cleanly, when on the chosen one it does not.

use super::reading::{Reading, Terms};
use crate::catalog::Target;
use crate::survey::Survey;
use crate::tui::Context;
use crate::tui::task::Derived;

/// So many bytes are tried on every processor within a keystroke.
const QUICK_BYTES: usize = 128;

#[derive(Default)]
pub struct Better {
    pub target: Option<Target<'static>>,
    search: Derived<Terms, Option<Target<'static>>>,
}

impl Better {
    pub fn update(&mut self, reading: &Reading, context: &Context) {
        if reading.is_assembly() || reading.bad_rows == 0 || !context.is_warm() {
            self.target = None;
            return;
        }
        let (catalog, terms, sample) = (context.catalog, reading.terms, reading.survey.dump().sample());
        let is_quick = sample.paste().bytes().len() <= QUICK_BYTES;
        let search = move || Survey::new(&sample, terms.target, terms.wave).better_target(catalog);
        self.search.update(terms, context, is_quick, search);
        // The last answer stands until the next arrives, so that it does not flicker at each key.
        self.target = self.search.get(terms).copied().unwrap_or(self.target.filter(|&it| it != terms.target));
    }
}
