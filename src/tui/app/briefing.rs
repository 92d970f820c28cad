//! The briefing that a resumed game opens on.

use super::App;
use crate::game::Standing;
use crate::message::msg;
use crate::rules::kit::{LogLine, Section, Tone};
use crate::rules::shared::briefing::briefing;
use crate::world::Side;

pub struct Briefing {
    pub sections: Vec<Section>,
    /// The GM has opened it, so it may cover a fight.
    is_asked_for: bool,
}

impl App {
    /// It reads only the state and the steps that are in memory, however long the game is.
    pub fn brief(&mut self, is_asked_for: bool) {
        let session = &self.table.session;
        let steps = session.game.backlog(None);
        let steps: Vec<_> =
            steps.filter(|step| matches!(step.standing, Standing::Live { .. })).collect();
        let lines = steps.iter().flat_map(|step| step.lines().iter().rev());
        let lines: Vec<_> = lines.map(LogLine::message).collect();
        let notes: Vec<_> = session.game.latest_notes().into_iter().map(|note| note.text).collect();
        let played = session.journal.last_played().map(|time| {
            let days = (chrono::Local::now().date_naive() - time.date_naive()).num_days().max(0);
            let text = msg!(
                "briefing-when",
                date = time.format("%Y-%m-%d %H:%M").to_string(),
                days = days
            );
            Section { title: msg!("briefing-played"), rows: vec![vec![Tone::Plain.chip(text)]] }
        });
        let sections = played.into_iter().chain(briefing(self.state(), &notes, &lines)).collect();
        self.briefing = Some(Briefing { sections, is_asked_for });
    }

    /// Whether the briefing keeps to the log's place, so that the fight stays in sight.
    pub fn keeps_briefing_aside(&self) -> bool {
        let state = self.state();
        let has_foes = || state.on_side(Side::Foe).any(|id| state.is_up(id));
        self.briefing.as_ref().is_some_and(|briefing| !briefing.is_asked_for)
            && (state.fight.is_some() || !state.due.is_empty() || has_foes())
    }
}
