//! Where the Code screen's panes go, and what is in them.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::sheet::MAX_CODE;
use super::view::{Pane, View};
use super::{amount, details};
use crate::listing::Build;
use crate::styled::{Line, Role, Span};
use crate::tui::Context;
use crate::tui::widgets::{below, beside, draw_notice, pane};

/// The width of the side panes, which a diagram fills, and of a screen that has room for them.
const SIDE: u16 = 71;
const WIDE: u16 = 140;
/// Side by side, a screen this tall has room for both the instruction and the figures.
const TALL: u16 = 36;

impl View {
    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.refresh(context);
        self.areas = self.arrange(area);
        for (which, area) in self.areas.clone() {
            let focused = which == self.focus;
            let inner = pane(area, buffer, &self.title(which), focused);
            self.draw_pane(which, inner, buffer, focused);
        }
    }

    fn arrange(&self, area: Rect) -> Vec<(Pane, Rect)> {
        if self.is_zoomed {
            return vec![(self.focus, area)];
        }
        let [main, side] = match area.width {
            WIDE.. => Layout::horizontal([Fill(1), Length(SIDE)]).areas(area),
            _ if self.is_reading => below(area, (area.height / 2).min(18)),
            _ => below(area, (area.height * 2 / 5).min(14)),
        };
        match (self.is_reading, self.builds.len()) {
            (true, _) if area.width >= WIDE && area.height >= TALL => {
                let [upper, lower] = below(side, side.height / 5 * if self.against.is_some() { 3 } else { 2 });
                vec![(Pane::Listing, main), (Pane::Instruction, upper), (Pane::Figures, lower)]
            }
            (true, _) => vec![(Pane::Listing, main), (self.detail, side)],
            (false, builds) if builds == 1 || area.width < WIDE && self.focus != Pane::Targets => {
                vec![(Pane::Kernels, main), (Pane::Figures, side)]
            }
            (false, _) => {
                let names = self.builds.iter().map(|build| build.name.len()).max().unwrap_or(0);
                let [targets, kernels] = beside(main, names.min(24) as u16 + 14);
                vec![(Pane::Targets, targets), (Pane::Kernels, kernels), (Pane::Figures, side)]
            }
        }
    }

    fn title(&self, pane: Pane) -> String {
        let build = self.build();
        match (pane, self.kernel()) {
            (Pane::Targets, _) => "targets".to_owned(),
            (Pane::Listing, Some(kernel)) if kernel.function.symbol().is_some() => {
                format!("{} · {}", build.name, kernel.name())
            }
            (Pane::Listing, _) => format!("{} · {}", self.name, build.name),
            (Pane::Kernels, _) => format!("{} · {} · {}", self.name, build.name, amount(build.size())),
            (Pane::Instruction, _) => {
                self.row().and_then(|row| row.decoded.encoding).map_or("instruction", |it| &it.name).to_owned()
            }
            (Pane::Figures, _) => {
                self.against.map_or("kernel".to_owned(), |to| format!("kernel · moving it to {}", to.processor.name))
            }
        }
    }

    fn draw_pane(&mut self, pane: Pane, area: Rect, buffer: &mut Buffer, focused: bool) {
        let (sheet, row) = (self.sheet.value(), self.row());
        let kernel = self.current.and_then(|index| self.kernels.all().get(index));
        match (pane, sheet, kernel) {
            (Pane::Targets, ..) => {
                let names = usize::from(area.width).saturating_sub(12);
                self.targets.draw(area, buffer, self.builds.len(), focused, |index| target(&self.builds[index], names));
            }
            (Pane::Kernels, ..) => self.kernels.draw(area, buffer, focused),
            (Pane::Listing, Some(sheet), _) => self.reader.draw(area, buffer, sheet, self.against, focused),
            (Pane::Instruction, Some(sheet), _) => {
                let lines = |width| row.map(|row| details::instruction(&row, sheet.listing.target(), width));
                self.instruction.draw(area, buffer, focused, |width| lines(width).unwrap_or_default());
            }
            (Pane::Figures, _, Some(kernel)) if self.builds[self.targets.selected].target.is_some() => {
                let (resources, sheet) = (self.resources.value(), sheet.map(|sheet| &**sheet));
                self.figures.draw(area, buffer, focused, |width| {
                    details::figures(kernel, resources, sheet, self.against.map(|to| (to, &self.porting)), width)
                });
            }
            (Pane::Listing, ..) => draw_notice(area, buffer, self.hindrance()),
            (Pane::Figures, _, Some(_)) if !self.is_reading => draw_notice(area, buffer, self.hindrance()),
            (Pane::Instruction | Pane::Figures, ..) => {}
        }
    }

    /// Why there is no listing.
    fn hindrance(&self) -> Line {
        let is_too_long = self.kernel().is_some_and(|kernel| kernel.function.bytes().len() > MAX_CODE);
        let cause = match self.build().known_target() {
            Err(unknown) => format!("Cannot decode: {unknown}. Press a to choose one."),
            Ok(_) if is_too_long => {
                format!("Only `isascope disasm` lists more than {} in one piece.", amount(MAX_CODE as u64))
            }
            Ok(_) => return self.sheet.progress("Decoding"),
        };
        vec![Span::new(cause, Role::Notice)]
    }
}

fn target(build: &Build, width: usize) -> Line {
    let family =
        build.target.map_or(Span::new("unknown", Role::Notice), |it| Span::new(&*it.architecture.name, Role::Faint));
    vec![Span::new(format!("{:width$}  ", build.name), Role::Plain), family]
}
