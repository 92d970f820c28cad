//! Keys in the whole forecast: changes on a copy, the log of a run, other numbers, and mending.

use super::App;
use crate::command::Instruction;
use crate::forecast::{Caveats, Change, LeftOut};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Choice, Dialog, Pick, Scene, Tone};
use crate::rules::shared::aim::{Aim, SetAim};
use crate::rules::shared::lineup::FieldLineup;
use crate::tui::keymap::Key;
use crate::tui::prompts::{Editor, ForecastView, Prompt, RunLog, Scroll};
use crate::world::{CreatureId, Side};

/// The share of runs, in percent, that go worse than a typical one, and than a bad one.
const TYPICAL: u64 = 50;
const BAD: u64 = 5;

/// What becomes of the view after a key.
#[allow(clippy::large_enum_variant, reason = "there is one for each key, and it is never kept")]
enum After {
    Stay,
    GoBack,
    Open(Dialog),
}

impl App {
    /// Tells whether the key was the forecast's.
    pub(super) fn on_forecast_key(&mut self, key: Key) -> bool {
        let is_own_key = self.keymap.job(key) == Some("forecast") && key.as_char().is_none();
        let is_open = |prompt: &mut Prompt| matches!(prompt, Prompt::Forecast(_));
        let Some(Prompt::Forecast(mut view)) = self.prompt.take_if(is_open) else {
            let opens = is_own_key && self.lineup_in_prompt().is_some();
            if opens {
                self.open_forecast();
            }
            return opens;
        };
        let after = if is_own_key { Ok(After::GoBack) } else { self.on_view_key(&mut view, key) };
        match after {
            Ok(After::GoBack) => self.prompt = view.behind,
            Ok(After::Open(dialog)) => drop(self.open(dialog)),
            Ok(After::Stay) => self.prompt = Some(Prompt::Forecast(view)),
            Err(cause) => {
                self.refuse(cause);
                self.prompt = Some(Prompt::Forecast(view));
            }
        }
        true
    }

    fn on_view_key(&mut self, view: &mut ForecastView, key: Key) -> Result<After, Message> {
        if let Some(typed) = &mut view.typed {
            let line = typed.value().trim().to_owned();
            match key {
                Key::Enter if !line.is_empty() => {
                    let label = Message::plain(&line);
                    self.try_change(view, &Change::Command(Instruction::Line(line), label))?;
                    view.typed = None;
                }
                Key::Enter | Key::Esc => view.typed = None,
                _ => typed.on_key(key, false),
            }
            return Ok(After::Stay);
        }
        if scrolls(view.run.as_ref().map_or(&view.scroll, |run| &run.scroll), key) {
            return Ok(After::Stay);
        }
        match key {
            Key::Char('l') => view.run = Some(self.run_log(TYPICAL, msg!("forecast-typical-run"))?),
            Key::Char('b') => view.run = Some(self.run_log(BAD, msg!("forecast-bad-run"))?),
            _ if view.run.is_some() => view.run = None,
            Key::Esc => return Ok(After::GoBack),
            Key::Char('t' | ':') => view.typed = Some(Editor::default()),
            Key::Char('+' | '=') => {
                self.try_change(view, &Change::OneMore(self.need_chosen(view)?))?
            }
            Key::Char('-') => self.try_change(view, &Change::Leaves(self.need_chosen(view)?))?,
            Key::Char('a') => self.try_next_aim(view, Side::Foe)?,
            Key::Char('p') => self.try_next_aim(view, Side::Party)?,
            Key::Char('u') => drop(view.trials.pop().ok_or(msg!("forecast-no-change"))?),
            Key::Char('m') => return self.mend().map(After::Open),
            Key::Char(digit @ '1'..='4') => {
                return self.resize(view, digit as usize - '1' as usize);
            }
            Key::Char(tag @ 'A'..='Z') => {
                let tagged = self.copy(view)?.tagged(tag);
                view.chosen = Some(tagged.ok_or(msg!("flash-no-tag", tag = tag.to_string()))?);
            }
            _ => {}
        }
        Ok(After::Stay)
    }

    /// The state that the next change is made on. It holds one roll of the encounter, if any.
    pub fn copy(&self, view: &ForecastView) -> Result<State, Message> {
        match (view.trials.last(), self.forecaster.question()) {
            (Some(trial), _) => Ok(trial.state.clone()),
            (None, Some(question)) if view.lineup.is_some() => Ok(question.plan()?.sample),
            (None, _) => Ok(self.state().clone()),
        }
    }

    /// The one that the GM chose here or on the main screen, else the last foe standing.
    pub fn chosen_in(&self, view: &ForecastView, copy: &State) -> Option<CreatureId> {
        let is_standing_foe = |&id: &CreatureId| copy.side(id) == Side::Foe && copy.is_up(id);
        let chosen = view.chosen.filter(|&id| !copy.is_dead(id));
        chosen
            .or(self.selected.filter(is_standing_foe))
            .or_else(|| copy.ids().rfind(is_standing_foe))
    }

    fn need_chosen(&self, view: &ForecastView) -> Result<CreatureId, Message> {
        self.chosen_in(view, &self.copy(view)?).ok_or(msg!("forecast-error-no-foe"))
    }

    fn try_change(&self, view: &mut ForecastView, change: &Change) -> Result<(), Message> {
        let trial = change.tried_on(&self.copy(view)?, &self.table.session.shelves)?;
        if view.trials.is_empty() {
            view.before = self.forecaster.findings().tally.map(|tally| tally.win());
        }
        view.trials.push(trial);
        Ok(())
    }

    fn try_next_aim(&self, view: &mut ForecastView, side: Side) -> Result<(), Message> {
        let aim = match Aim::of_side(&self.copy(view)?, side) {
            Aim::Spread => Aim::Weakest,
            Aim::Weakest => Aim::Random,
            Aim::Random => Aim::Spread,
        };
        let label =
            msg!("forecast-aiming", who = Arg::term("aiming", side.word()), aim = aim.label());
        let command = SetAim { aim, side: Some(side), who: Vec::new() };
        self.try_change(view, &Change::Command(command.into(), label))
    }

    fn run_log(&self, percentile: u64, title: Message) -> Result<RunLog, Message> {
        let findings = self.forecaster.findings();
        let plan = findings.plan.ok_or(msg!("forecast-working"))??;
        let number = findings.tally.and_then(|tally| tally.example_at(percentile));
        let run = number.and_then(|number| plan.replay(number));
        let (end, lines) = run.ok_or(msg!("forecast-working"))?;
        Ok(RunLog { title, end, lines, scroll: Scroll::default() })
    }

    /// Writes a proposal's numbers in the form that is behind, or else starts the fight with them.
    fn resize(&self, view: &mut ForecastView, place: usize) -> Result<After, Message> {
        let Some(lineup) = view.lineup.as_ref().filter(|_| view.trials.is_empty()) else {
            return Ok(After::Stay);
        };
        let proposals = self.forecaster.findings().proposals.ok_or(msg!("forecast-working"))?;
        let proposal = proposals[place].as_ref().ok_or(msg!("forecast-no-proposal"))?;
        let counts: Vec<_> = proposal.counts.iter().map(i64::to_string).collect();
        let Some(Prompt::Form(form)) = &mut view.behind else {
            return Ok(After::Open(Dialog::run(FieldLineup {
                encounter: lineup.name.clone(),
                counts,
            })));
        };
        let rows: Vec<_> =
            form.cells.iter_mut().filter(|row| !row[0].value().trim().is_empty()).collect();
        if rows.len() != counts.len() {
            return Err(msg!("forecast-unknown-row"));
        }
        for (row, count) in rows.into_iter().zip(counts) {
            row[1] = Editor::offering(&count);
        }
        Ok(After::GoBack)
    }

    fn mend(&mut self) -> Result<Dialog, Message> {
        let question = self.forecaster.question().ok_or(msg!("forecast-working"))?;
        let mut left_out = Caveats::of(question, &question.plan()?).left_out;
        // Those of an encounter or of a copy are mended where they come from.
        for gap in &mut left_out {
            gap.who.retain(|id| self.state().creatures.contains(id));
        }
        Ok(match &left_out[..] {
            [] => return Err(msg!("forecast-nothing-to-mend")),
            [only] => {
                self.say(Tone::Quiet, only.text.clone());
                mending(&self.scene(), only)
            }
            _ => {
                let choices = left_out.into_iter().map(|gap| (Choice::new(gap.text.clone()), gap));
                Pick::among(msg!("forecast-pick-gap"), choices, mending).into()
            }
        })
    }
}

/// A gap's dialog, as if the GM had selected those who have it.
fn mending(scene: &Scene, LeftOut { who, gap, .. }: &LeftOut) -> Dialog {
    let Some(&first) = who.first() else { return Dialog::Job("library") };
    let scene = Scene { selected: Some(first), marked: who, ..*scene };
    match &gap.mend {
        Dialog::Run(commands, Some(later)) if commands.is_empty() => later(&scene, &()),
        Dialog::Job(id) => {
            let job = scene.ruleset.jobs().into_iter().find(|job| job.id == *id);
            job.map_or(Dialog::Job(id), |job| (job.start)(&scene))
        }
        dialog => dialog.clone(),
    }
}

/// Tells whether the key is one that scrolls.
fn scrolls(scroll: &Scroll, key: Key) -> bool {
    match key {
        Key::Down | Key::Char('j') => scroll.by(1),
        Key::Up | Key::Char('k') => scroll.by(-1),
        Key::PageDown | Key::Char(' ') => scroll.by(15),
        Key::PageUp => scroll.by(-15),
        Key::Home => scroll.by(isize::MIN),
        Key::End => scroll.by(isize::MAX),
        _ => return false,
    }
    true
}
