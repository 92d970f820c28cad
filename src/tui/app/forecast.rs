//! Keeping the forecast on what the GM is looking at, and opening it.

use super::App;
use crate::forecast::{Question, limits};
use crate::game::RecordNumber;
use crate::message::{Message, msg};
use crate::rules::kit::{Content, Tone};
use crate::rules::shared::lineup::Lineup;
use crate::table::Depth;
use crate::tui::prompts::{ForecastView, Prompt};
use crate::world::Side;

/// What the forecast is of. When it changes, the forecast is dropped.
#[derive(PartialEq)]
pub struct Subject {
    game: RecordNumber,
    lineup: Option<Lineup>,
    changes: Vec<Message>,
}

impl App {
    pub(super) fn follow_with_forecast(&mut self) {
        let Some((subject, depth)) = self.wanted_forecast() else {
            self.forecast_of = None;
            return self.forecaster.cancel();
        };
        if self.forecast_of.as_ref() == Some(&subject) {
            return self.forecaster.take_to(depth);
        }
        let copy = self.forecast_view().and_then(|view| view.trials.last());
        let state = copy.map_or(self.state(), |trial| &trial.state);
        let question = Question { lineup: subject.lineup.clone(), ..Question::of(state) };
        self.forecaster.ask(question, depth);
        self.forecast_of = Some(subject);
    }

    fn wanted_forecast(&self) -> Option<(Subject, Depth)> {
        self.state().base().forecasting()?;
        let game = self.table.session.game.history().records();
        let whole = Depth::Whole(self.settings.difficulty);
        if let Some(view) = self.forecast_view() {
            let changes = view.trials.iter().map(|trial| trial.label.clone()).collect();
            // A copy has the encounter's creatures in it already.
            let lineup = view.lineup.clone().filter(|_| view.trials.is_empty());
            return Some((Subject { game, lineup, changes }, whole));
        }
        if self.settings.hide_forecast {
            return None;
        }
        let lineup = self.lineup_in_prompt();
        let is_wanted = lineup.is_some()
            || self.state().creatures.len() <= limits::CREATURES
                && self.stands(Side::Party)
                && self.stands(Side::Foe);
        is_wanted.then(|| (Subject { game, lineup, changes: Vec::new() }, Depth::Glance))
    }

    pub fn stands(&self, side: Side) -> bool {
        self.state().on_side(side).any(|id| self.state().is_up(id))
    }

    pub fn forecast_view(&self) -> Option<&ForecastView> {
        if let Some(Prompt::Forecast(view)) = &self.prompt { Some(view) } else { None }
    }

    /// Whether the forecast is of the game as it stands, with nothing added or changed.
    pub fn forecasts_the_game(&self) -> bool {
        let subject = self.forecast_of.as_ref();
        subject.is_some_and(|subject| subject.lineup.is_none() && subject.changes.is_empty())
    }

    /// The encounter under the cursor of a list, or that a form describes.
    pub fn lineup_in_prompt(&self) -> Option<Lineup> {
        let shelves = &self.table.session.shelves;
        match self.prompt.as_ref()? {
            Prompt::Pick(prompt) => {
                let choice = &prompt.pick.choices[*prompt.shown.get(prompt.cursor)?];
                Lineup::named(self.state(), shelves, choice.encounter.as_ref()?).ok()
            }
            Prompt::Form(prompt) => {
                let encounter = prompt.form.encounter.as_ref()?(&self.scene(), &prompt.filled())?;
                Lineup::of(&encounter, &encounter.name, &shelves.library(*self.state().ruleset))
                    .ok()
            }
            _ => None,
        }
    }

    /// With no foe to forecast a fight against, it offers the encounters.
    pub(super) fn open_forecast(&mut self) {
        if self.state().base().forecasting().is_none() {
            let rules = self.state().ruleset.title();
            return self.say(Tone::Warning, msg!("forecast-error-rules", rules = rules));
        }
        let lineup = self.lineup_in_prompt();
        if lineup.is_none() && !self.stands(Side::Foe) {
            self.start("fight");
            return self.say(Tone::Quiet, msg!("forecast-error-no-foe"));
        }
        let view = ForecastView { behind: self.prompt.take(), lineup, ..ForecastView::default() };
        self.prompt = Some(Prompt::Forecast(Box::new(view)));
    }
}
