//! What keys and clicks do on the Code screen.

use super::keys::{self, Action};
use super::view::{Pane, Question, View};
use crate::catalog::Target;
use crate::listing::Build;
use crate::styled::{Link, Topic};
use crate::tui::keymap::{Hints, Keymap};
use crate::tui::task::Task;
use crate::tui::widgets::{LINKS, MOTIONS, Page, Reply};
use crate::tui::{Context, Input, Key, Request};

impl View {
    pub fn is_typing(&self) -> bool {
        self.kernels.query.is_active || self.reader.query.is_active || self.reader.address.is_active
    }

    pub fn hints(&self) -> Vec<Hints> {
        let mut own = self.keymap().map_or_else(|| LINKS.hints(), Keymap::hints);
        own.hints.retain(|hint| self.builds.len() > 1 || hint.label != keys::TO_TARGETS);
        let is_blocked = self.focus == Pane::Listing && self.porting.value().is_some_and(|it| !it.blocked.is_empty());
        let next = is_blocked.then(|| own.only(Key::Char('n'), "next ✗ or !"));
        next.into_iter().chain([own, keys::FILE.hints(), MOTIONS.hints()]).collect()
    }

    fn keymap(&self) -> Option<&'static Keymap<Action>> {
        match self.focus {
            Pane::Targets => Some(&keys::TARGETS),
            Pane::Kernels => Some(&keys::KERNELS),
            Pane::Listing => Some(&keys::LISTING),
            Pane::Instruction | Pane::Figures => None,
        }
    }

    pub fn handle(&mut self, input: &Input, context: &mut Context) -> bool {
        self.refresh(context);
        let is_taken = self.type_in(input, context) || self.route(input, context);
        if is_taken {
            self.refresh(context);
            self.announce(context);
        }
        is_taken
    }

    /// Gives `input` to the box that is being typed in, if one is.
    fn type_in(&mut self, input: &Input, context: &mut Context) -> bool {
        if matches!(input, Input::Click(_)) {
            self.reader.address.clear();
            (self.kernels.query.is_active, self.reader.query.is_active) = (false, false);
        }
        if self.reader.address.is_active && *input == Input::Key(Key::Enter) {
            let typed = self.reader.address.text().trim().to_owned();
            self.reader.address.clear();
            match self.address_in(&typed) {
                Some(address) => self.jump(address, context),
                None => context.say(format!("`{typed}` is not an address in hex")),
            }
            return true;
        }
        self.reader.address.handle(input) || self.reader.query.handle(input) || self.kernels.query.handle(input)
    }

    /// Reads `1a40`, `0x1a40`, the label `L1a40`, or `+40` from the kernel's start.
    fn address_in(&self, text: &str) -> Option<u64> {
        let base = if text.starts_with('+') { self.kernel()?.function.address() } else { 0 };
        let text = text.trim_matches(['+', ':', ' ']).to_ascii_lowercase();
        let digits = text.strip_prefix("0x").or(text.strip_prefix('l')).unwrap_or(&text);
        base.checked_add(u64::from_str_radix(digits, 16).ok()?)
    }

    fn route(&mut self, input: &Input, context: &mut Context) -> bool {
        let pointed = input.position().map(|at| self.areas.iter().find(|(_, area)| area.contains(at)));
        let Some(pane) = pointed.map_or(Some(self.focus), |found| found.map(|&(pane, _)| pane)) else { return false };
        let was_focused = pane == self.focus;
        if let Input::Click(_) = input {
            self.go(pane);
        }
        let list = match pane {
            Pane::Targets => Some(&self.targets),
            Pane::Kernels => Some(&self.kernels.list),
            Pane::Listing => Some(&self.reader.list),
            Pane::Instruction | Pane::Figures => None,
        };
        let clicked = list.filter(|list| was_focused && list.is_second_click(input)).map(|_| Action::Open);
        if let Some(action) = clicked.or_else(|| self.keymap()?.action(input)).or_else(|| keys::FILE.action(input)) {
            self.act(action, context);
            return true;
        }
        let reply = match pane {
            Pane::Targets => return self.targets.handle(input, self.builds.len()),
            Pane::Kernels => return self.kernels.handle(input),
            Pane::Listing => return self.sheet.value().is_some_and(|sheet| self.reader.handle(input, sheet)),
            Pane::Instruction => self.instruction.handle(input),
            Pane::Figures => self.figures.handle(input),
        };
        if let Reply::Follow(link) = &reply {
            context.request(Request::Follow(link.clone()));
        }
        reply != Reply::Ignored
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let row = self.row().filter(|_| self.is_reading);
        match action {
            Action::Open => self.open(context),
            Action::Back => match self.history.pop() {
                Some((kernel, address)) => self.land(kernel, address),
                None => self.go(Pane::Kernels),
            },
            Action::Leave => self.leave(),
            Action::Search if self.is_reading => self.reader.start_search(),
            Action::Search => {
                self.go(Pane::Kernels);
                self.kernels.query.is_active = true;
            }
            Action::Match { is_forward } => {
                let blocked = self.porting.value().map_or(&[][..], |porting| &porting.blocked);
                if !self.sheet.value().is_some_and(|sheet| self.reader.step(sheet, blocked, is_forward)) {
                    context.say("No match; / searches");
                }
            }
            Action::GoTo => self.reader.address.is_active = row.is_some(),
            Action::Page => match row.and_then(|row| row.decoded.first) {
                Some(it) => {
                    context.request(Request::Follow(Link::Page(Topic::Instruction(it.instruction.name.to_string()))))
                }
                None => context.say("This is no instruction"),
            },
            Action::Edit => {
                row.into_iter().for_each(|row| context.request(Request::Follow(Link::Example(row.decoded.bytes()))))
            }
            Action::Copy => {
                let text =
                    row.map(|row| row.decoded.to_string()).or_else(|| Some(self.kernel()?.function.name().into()));
                text.into_iter().for_each(|text| context.request(Request::Copy(text)));
            }
            Action::Pane { is_forward } => {
                let panes = self.panes();
                let here = panes.iter().position(|&pane| pane == self.focus).unwrap_or(0);
                self.go(panes[(here + if is_forward { 1 } else { panes.len() - 1 }) % panes.len()]);
            }
            Action::Figures if self.is_zoomed || self.areas.len() == self.panes().len() => self.go(Pane::Figures),
            Action::Figures if self.detail == Pane::Figures => self.detail = Pane::Instruction,
            Action::Figures => self.detail = Pane::Figures,
            Action::Zoom => self.is_zoomed = !self.is_zoomed,
            Action::Against => self.ask(Question::Against, self.against, context),
            Action::Processor => self.ask(Question::Processor, None, context),
            Action::Wave => self.switch_wave(context),
        }
    }

    /// The panes that Tab goes round.
    pub fn panes(&self) -> &'static [Pane] {
        match (self.is_reading, self.builds.len()) {
            (true, _) => &[Pane::Listing, Pane::Instruction, Pane::Figures],
            (false, 1) => &[Pane::Kernels, Pane::Figures],
            (false, _) => &[Pane::Targets, Pane::Kernels, Pane::Figures],
        }
    }

    fn open(&mut self, context: &mut Context) {
        match (self.focus, self.row()) {
            _ if self.kernels.is_cancelled() => self.reload(),
            (Pane::Targets, _) => self.go(Pane::Kernels),
            (Pane::Listing, Some(row)) => match row.branch_target() {
                Some(address) => self.jump(address, context),
                None => self.act(Action::Page, context),
            },
            _ if self.current.is_none() => {}
            _ => {
                if self.sheet.value().is_none() && !self.sheet.is_running() {
                    self.lay_out_again();
                }
                self.history.clear();
                self.go(Pane::Listing);
            }
        }
    }

    /// Undoes the latest thing that Esc can.
    fn leave(&mut self) {
        match self.focus {
            _ if self.kernels.cancel() => {}
            Pane::Listing if self.sheet.cancel() => {}
            Pane::Listing if !self.reader.query.text().is_empty() => self.reader.query.clear(),
            Pane::Kernels if !self.kernels.query.text().is_empty() => self.kernels.query.clear(),
            _ if self.is_zoomed => self.is_zoomed = false,
            Pane::Instruction | Pane::Figures if self.is_reading => self.go(Pane::Listing),
            Pane::Listing | Pane::Instruction | Pane::Figures => self.go(Pane::Kernels),
            Pane::Targets | Pane::Kernels => self.go(self.panes()[0]),
        }
    }

    /// Goes to an address in this kernel or another of its section, and remembers the way back.
    fn jump(&mut self, address: u64, context: &mut Context) {
        let (Some(current), Some(row), all) = (self.current, self.row(), self.kernels.all()) else { return };
        let holds = |&index: &usize| {
            all[index].function.offset_of(address).is_some() && all[index].function.is_beside(&all[current].function)
        };
        match [current].into_iter().chain(0..all.len()).find(holds) {
            Some(kernel) => {
                self.history.push((current, row.address));
                self.land(kernel, address);
            }
            None => context.say(format!("No function of this code object is at {address:x}")),
        }
    }

    fn land(&mut self, kernel: usize, address: u64) {
        self.kernels.select(kernel);
        self.destination = Some(address);
    }

    fn switch_wave(&mut self, context: &mut Context) {
        let Some(listing) = self.sheet.value().map(|sheet| &sheet.listing) else { return };
        if let Some(other) = context.other_wave(listing.target(), listing.wave()) {
            self.wave = self.wave.xor(Some(other));
            self.lay_out_again();
        }
    }

    fn ask(&mut self, question: Question, start: Option<Target<'static>>, context: &mut Context) {
        self.question = question;
        let title = match question {
            Question::Against => "move the kernel to",
            Question::Processor if self.build().is_stated => "show the code for",
            Question::Processor => "decode it as",
        };
        context.request(Request::Pick(title, start.or(self.build().target).unwrap_or(context.target)));
    }

    pub fn picked(&mut self, target: Target<'static>, context: &mut Context) {
        match self.question {
            Question::Against => {
                self.against = Some(target).filter(|&target| Some(target) != self.build().target);
                (self.detail, self.figures, self.porting) = (Pane::Figures, Page::default(), Task::default());
            }
            Question::Processor if !self.build().is_stated => {
                self.builds[self.targets.selected].target = Some(target);
                self.lay_out_again();
            }
            Question::Processor => match Build::choose(&mut self.builds, &target.processor.name, target) {
                Ok(chosen) => {
                    self.targets.selected = chosen[0];
                    self.lay_out_again();
                    self.go(Pane::Kernels);
                }
                Err(absence) => context.say(format!("In this file {absence}")),
            },
        }
        self.refresh(context);
        self.announce(context);
    }
}
