//! The GM's screen: what it remembers between keys, and where each key goes.

mod ahead;
mod briefing;
mod clock;
mod controls;
mod due;
mod forecast;
mod forecast_keys;
mod issue;
mod menu;
mod phones;
mod players;
mod replies;
mod selection;
mod sheet;

pub use briefing::Briefing;
pub use clock::{Clock, Run};
pub use controls::{CONTROLS, bindings, keymap};
pub use due::{DueAnswer, EnterOnSheet};
pub use issue::{Asked, Preview};
pub use phones::Network;
pub use players::Plea;

use std::collections::BTreeMap;
use std::time::Instant;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::Setup;
use super::keymap::{Key, Keymap};
use super::paint::Paint;
use super::panes::{self, Zoom};
use super::prompts::Prompt;
use super::terminal::{Event, Moment, Screen};
use super::theme::Theme;
use crate::game::Request;
use crate::message::{Message, msg};
use crate::phones::Phones;
use crate::rules::State;
use crate::rules::kit::{Chip, Job, Scene, Then, Tone};
use crate::store::settings::Settings;
use crate::store::{Home, Session, shown};
use crate::table::{Forecaster, GameTable};
use crate::text::Text;
use crate::world::{CreatureId, DueId};

pub struct App {
    pub table: GameTable,
    pub home: Home,
    pub settings: Settings,
    pub text: Text,
    pub theme: Theme,
    pub keymap: Keymap,
    pub jobs: Vec<Job>,

    pub selected: Option<CreatureId>,
    /// Set while the selection is the GM's own choice.
    pin: Option<selection::Pin>,
    pub marked: Vec<CreatureId>,
    pub answer: DueAnswer,
    /// The dice that were called for rows that the GM has left for another.
    pub kept_dice: BTreeMap<DueId, String>,
    pub prompt: Option<Prompt>,
    /// Questions that wait on the sheet while the GM does something else.
    pub set_aside: Vec<Asked>,
    /// What the last key was refused, if only by a rule that the GM can waive.
    pub waivable: Option<(Request, Option<Then<()>>)>,
    /// When the event being handled came, and when a question and a notice last appeared by itself.
    now: Option<Instant>,
    surprised_at: Option<Instant>,
    noticed_at: Option<Instant>,
    /// The jobs whose keys a phone has given another meaning, each with when it last did.
    overtaken: BTreeMap<&'static str, Instant>,
    /// What the last key came to. The next one clears it.
    pub flash: Option<Chip>,
    /// What the GM must read before going on.
    pub notices: Vec<Message>,
    /// Where the party stands, until the next key.
    pub briefing: Option<Briefing>,
    /// The number that the last keys have spelt, to select one of a pack.
    pack_number: String,
    pub clock: Clock,
    pub forecaster: Forecaster,
    forecast_of: Option<forecast::Subject>,
    /// `None` until the GM asks for the server.
    pub phones: Option<Phones>,
    pub network: Network,
    pub zoom: Zoom,
    /// Where each creature was last drawn, for the mouse.
    pub places: Vec<(Rect, CreatureId)>,
    /// The lines typed after `:`, oldest first.
    pub typed: Vec<String>,
    /// Whether a step has been played since the disk was last told to catch up.
    is_unsynced: bool,
    /// Whether the last key tried to quit a game that is not saved.
    was_warned: bool,
    is_over: bool,
}

impl App {
    pub fn new(session: Session, setup: &Setup, notices: Vec<Message>) -> Self {
        let mut notices = [setup.notices.clone(), notices].concat();
        let ruleset = *session.state().ruleset;
        let settings = setup.settings.clone();
        let keymap = keymap(ruleset, &settings).unwrap_or_else(|cause| {
            notices.push(msg!("error-keys", path = shown(&setup.home.settings()), cause = cause));
            Keymap::defaults(&bindings(ruleset), settings.french_keyboard)
        });
        let mut table = GameTable::new(session);
        table.real_dice = settings.real_dice;
        table.foes_play_themselves = settings.foes_play_themselves;
        table.confirms_players = settings.confirm_players;
        let text = Text::with_keys(setup.language, keymap.names(setup.language));
        text.keep_to(ruleset);
        let mut app = Self {
            answer: DueAnswer::blank(table.waiting()),
            table,
            home: setup.home.clone(),
            text,
            theme: Theme::chosen(settings.theme),
            settings,
            keymap,
            jobs: ruleset.jobs(),
            selected: None,
            marked: Vec::new(),
            kept_dice: BTreeMap::new(),
            pin: None,
            prompt: None,
            set_aside: Vec::new(),
            waivable: None,
            now: None,
            surprised_at: None,
            noticed_at: None,
            overtaken: BTreeMap::new(),
            flash: None,
            notices,
            briefing: None,
            pack_number: String::new(),
            clock: Clock::default(),
            forecaster: Forecaster::default(),
            forecast_of: None,
            phones: None,
            network: Network::default(),
            zoom: Zoom::default(),
            places: Vec::new(),
            typed: Vec::new(),
            is_unsynced: false,
            was_warned: false,
            is_over: false,
        };
        app.follow();
        app.follow_with_forecast();
        app
    }

    pub fn state(&self) -> &State {
        self.table.session.state()
    }

    pub fn scene(&self) -> Scene<'_> {
        let selected = self.selected;
        let language = self.text.language.code();
        Scene {
            state: self.state(),
            content: &self.table.session.shelves,
            selected,
            marked: &self.marked,
            language,
        }
    }

    pub fn paint(&self) -> Paint<'_> {
        Paint { text: &self.text, theme: &self.theme, world: Some(self.state()) }
    }

    pub fn say(&mut self, tone: Tone, message: Message) {
        self.flash = Some(tone.chip(message));
    }

    /// Starts a job of the screen's or of the rules', by its id.
    pub fn start(&mut self, id: &str) {
        if let Some(control) = CONTROLS.iter().find(|control| control.id == id) {
            (control.run)(self);
        } else if let Some(job) = self.jobs.iter().find(|job| job.id == id) {
            let dialog = (job.start)(&self.scene());
            self.open(dialog);
        }
    }

    fn on_key(&mut self, key: Key) {
        let was_warned = std::mem::take(&mut self.was_warned);
        let pack_number = std::mem::take(&mut self.pack_number);
        self.flash = None;
        let job = self.keymap.job(key);
        if job == Some("quit") && (was_warned || matches!(key, Key::Ctrl(_))) {
            return self.quit(was_warned);
        }
        if self.closes_notices(key) {
            return;
        }
        if job == Some("waive") && self.waive(key) {
            return;
        }
        self.waivable = None;
        if self.drops(key) || self.answers_plea(key) || self.on_forecast_key(key) {
            return;
        }
        self.step_aside_for(key);
        if self.prompt.is_some() {
            return self.on_prompt_key(key);
        }
        if !self.is_surprised() && (self.on_set_aside_key(key) || self.on_due_key(key)) {
            return;
        }
        match (key, job) {
            (Key::Char(tag @ 'A'..='Z'), _) => match self.state().tagged(tag) {
                Some(id) => self.select(id),
                None => self.say(Tone::Quiet, msg!("flash-no-tag", tag = tag.to_string())),
            },
            (Key::Esc, _) => self.marked.clear(),
            (_, Some(job)) => self.start(job),
            (Key::Char(digit @ '0'..='9'), _) => {
                self.select_numbered(format!("{pack_number}{digit}"))
            }
            (_, None) => {
                self.say(Tone::Quiet, msg!("flash-no-key", key = key.name(self.text.language)))
            }
        }
    }

    /// A game that is not saved takes a second press.
    fn quit(&mut self, is_sure: bool) {
        let journal = &mut self.table.session.journal;
        self.is_over = is_sure || journal.fault().is_none() || journal.flush();
        if !self.is_over {
            self.was_warned = true;
            self.say(Tone::Danger, msg!("flash-quit-unsaved"));
        }
    }
}

impl Screen for App {
    fn on(&mut self, event: Event, now: Moment) -> bool {
        self.now = Some(now.steady);
        let had_notices = !self.notices.is_empty();
        // A notice covers the briefing, which stays for when that has been read.
        if !had_notices && !matches!(event, Event::Deadline | Event::Call) {
            self.briefing = None;
        }
        match event {
            Event::Key(key) => self.on_key(key),
            Event::Paste(text) if super::library::import_pasted(self, &text) => {}
            Event::Paste(text) => match &mut self.prompt {
                Some(prompt) => prompt.paste(&text),
                None => self.say(Tone::Quiet, msg!("flash-paste")),
            },
            Event::Click(at) => {
                let clicked =
                    self.places.iter().find(|(area, _)| area.contains(at) && self.prompt.is_none());
                if let Some(&(_, id)) = clicked {
                    self.select(id);
                }
            }
            Event::Deadline => self.on_deadline(now),
            Event::Call => self.on_call(),
        }
        if let Some(phones) = &mut self.phones {
            self.notices.append(&mut phones.notices);
        }
        self.notices.extend(self.table.session.shelves.take_faults());
        if !had_notices && !self.notices.is_empty() {
            self.noticed_at = self.now;
        }
        self.settle_clock(now);
        self.follow_with_forecast();
        true
    }

    fn draw(&mut self, frame: &mut Frame) {
        self.places = panes::draw(self, frame);
    }

    fn is_over(&self) -> bool {
        self.is_over
    }

    fn deadline(&self) -> Option<Instant> {
        self.clock.deadline()
    }

    fn shown(&mut self) {
        self.publish();
        self.forecaster.start();
        if std::mem::take(&mut self.is_unsynced) {
            self.table.session.journal.sync_soon();
        }
    }
}
