//! The players' views as JSON, in a page's language. All that it sends of the game is from those views.

use std::rc::Rc;
use std::sync::OnceLock;

use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::assets;
use crate::message::{Arg, Message, msg};
use crate::players::{Id, PublicCreature, PublicView};
use crate::rules::Ruleset;
use crate::rules::kit::{Chip, Dialog, Look, Mark, Move, MoveRole, Slot, Tone};
use crate::store::seats::Seats;
use crate::table::{Asks, Glance};
use crate::text::{Language, Text, clock, clock_or_hour, printable};
use crate::world::{Anchor, CreatureId, Life, Seconds};

const LOG_LINES: usize = 20;

/// The table as the game's own thread last left it.
pub struct Published {
    pub seats: Seats,
    revision: u64,
    glance: Glance,
    view: OnceLock<PublicView>,
    /// What all pages share, once in each language.
    shared: [OnceLock<String>; 2],
}

/// A thread keeps its messages, once it has read them.
pub fn text_in(language: Language, ruleset: Option<Ruleset>) -> Rc<Text> {
    thread_local! {
        static TEXTS: [Rc<Text>; 2] = [Language::En, Language::Fr].map(Text::new).map(Rc::new);
    }
    let text = TEXTS.with(|texts| texts[language as usize].clone());
    ruleset.into_iter().for_each(|ruleset| text.keep_to(ruleset));
    text
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// The page's own words.
pub fn words(language: Language) -> String {
    let text = text_in(language, None);
    let lines = assets::text("app/en/page.ftl").unwrap_or_default().lines();
    let names = lines.filter_map(|line| line.strip_prefix("page-")?.split(' ').next());
    let word = |name: &str| (name.to_owned(), json!(text.word(&format!("page-{name}"))));
    to_json(&names.map(word).collect::<Map<_, _>>())
}

impl Published {
    pub fn new(revision: u64, glance: Glance, seats: Seats) -> Self {
        Self { seats, revision, glance, view: OnceLock::new(), shared: Default::default() }
    }

    /// All that the device with this token may know.
    pub fn snapshot(&self, token: &str, language: Language) -> String {
        let text = text_in(language, Some(*self.glance.state().ruleset));
        let view = self.view.get_or_init(|| self.glance.public_view());
        let table = self.shared[language as usize].get_or_init(|| table(&text, view).to_string());
        let device = self.seats.device(token);
        let seat = match device.zip(device.and_then(|device| device.hero_in(self.glance.state()))) {
            Some((device, hero)) if device.is_admitted => self.seated(&text, view, hero),
            Some((device, _)) => {
                let name = printable(&device.name);
                json!({ "stage": "asking", "name": name, "code": device.code.to_string() })
            }
            None => self.choosing(),
        };
        format!(r#"{{"revision":{},"table":{table},"seat":{seat}}}"#, self.revision)
    }

    fn choosing(&self) -> Value {
        let taken = self.seats.heroes(self.glance.state());
        let heroes = self.glance.heroes().into_iter().map(|hero| {
            let is_taken = taken.contains(&hero.creature);
            json!({ "id": hero.id, "name": printable(&hero.name), "is_taken": is_taken })
        });
        json!({ "stage": "choosing", "heroes": heroes.collect::<Value>() })
    }

    fn seated(&self, text: &Text, view: &PublicView, hero: CreatureId) -> Value {
        let own = self.glance.own_view(hero);
        let Asks { is_awaited, prompt, told, roll, moves, withdrawal } =
            self.glance.asks(&own, hero);
        let roll = roll.map(|roll| {
            json!({
                "id": roll.id,
                "title": roll.title.map(|title| text.say(&title)),
                "purpose": text.say(&roll.request.purpose),
                "dice": roll.request.dice.to_string(),
                "sides": roll.request.dice.sides().unwrap_or_default(),
                "is_real": roll.is_real,
            })
        });
        let take_back = Move::new(MoveRole::Action, msg!("phone-withdraw"), Dialog::nothing());
        let moves = moves.into_iter().chain(withdrawal.map(|id| (id, take_back)));
        let sheet = own.sheet().into_iter().map(|own| section(text, &own.title, &own.rows));
        json!({
            "stage": "seated",
            "hero": creature(text, &PublicCreature { is_awaited, ..own.hero() }, view.now),
            "sheet": sheet.collect::<Value>(),
            "is_awaited": is_awaited,
            "prompt": text.say(&prompt),
            "told": chips(text, &told),
            "roll": roll,
            "moves": moves.map(|(id, own)| a_move(text, view, &id, &own)).collect::<Value>(),
        })
    }
}

fn table(text: &Text, view: &PublicView) -> Value {
    let said = |messages: &[Message]| messages.iter().map(|own| text.say(own)).collect::<Vec<_>>();
    let creatures = view.creatures.iter().map(|own| creature(text, own, view.now));
    let panels = view.panels.iter().map(|panel| section(text, &panel.title, &panel.rows));
    json!({
        "clock": view.clock,
        "reading": clock_or_hour(view.clock, view.hour),
        "when": said(&view.when()),
        "has_turns": view.round.is_some(),
        "awaited": view.awaited().map(|awaited| text.say(&awaited)),
        "notices": chips(text, &view.notices),
        "creatures": creatures.collect::<Value>(),
        "panels": panels.collect::<Value>(),
        "log": said(&view.log[..view.log.len().min(LOG_LINES)]),
    })
}

fn creature(text: &Text, creature: &PublicCreature, now: Seconds) -> Value {
    let life = creature.life.word();
    let bars = creature.marks.iter().map(|(slot, mark)| bar(text, slot, mark, now));
    json!({
        "name": printable(&creature.name),
        "tag": creature.tag,
        "side": creature.side.word(),
        "life": life,
        "badge": (creature.life != Life::Up).then(|| text.say(&msg!("life-badge", life = life))),
        "has_turn": creature.has_turn,
        "is_awaited": creature.is_awaited,
        "hp": creature.hp.map(|hp| json!({ "now": hp.now, "max": hp.max })),
        "health": text.say(&creature.health),
        "urgent": chips(text, &creature.urgent),
        "chips": chips(text, &creature.chips),
        "bars": bars.collect::<Value>(),
    })
}

fn bar(text: &Text, slot: &Slot, mark: &Mark, now: Seconds) -> Value {
    let look = match mark.look {
        Look::Effect => "effect",
        Look::Cooldown => "cooldown",
        Look::Beat => "beat",
        Look::Alarm => "alarm",
        Look::Action => "action",
        Look::ComplexAction => "complex",
        Look::Danger => "danger",
    };
    let wait = |left| json!({ "seconds": left, "text": text.show(&Arg::Span(left)) });
    json!({
        "look": look,
        "label": text.say(&mark.label),
        "wait": slot.left(now).map(wait),
        "every": if let Anchor::Every(period) = slot.anchor { Some(period) } else { None },
    })
}

fn a_move(text: &Text, view: &PublicView, id: &Id, own: &Move) -> Value {
    let role = match own.role {
        MoveRole::Roll | MoveRole::Answer => "answer",
        MoveRole::Action => "action",
        MoveRole::Spare => "spare",
    };
    let lands = |seconds: Seconds| {
        let wait = Arg::Span(seconds);
        let said = match view.clock {
            _ if seconds == 0 => msg!("phone-lands-now"),
            Some(now) => msg!("phone-lands-at", wait = wait, clock = clock(now + seconds)),
            None => msg!("phone-lands", wait = wait),
        };
        json!({ "seconds": seconds, "text": text.say(&said) })
    };
    json!({
        "id": id,
        "role": role,
        "label": text.say(&own.label),
        "detail": own.detail.as_ref().map(|detail| chip(text, detail)),
        "lands": own.lands_in.map(lands),
    })
}

fn section(text: &Text, title: &Message, rows: &[Vec<Chip>]) -> Value {
    let rows = rows.iter().map(|row| chips(text, row));
    json!({ "title": text.say(title), "rows": rows.collect::<Value>() })
}

fn chips(text: &Text, chips: &[Chip]) -> Value {
    chips.iter().map(|own| chip(text, own)).collect()
}

pub fn chip(text: &Text, chip: &Chip) -> Value {
    let tone = match chip.tone {
        Tone::Plain => "plain",
        Tone::Quiet => "quiet",
        Tone::Good => "good",
        Tone::Warning => "warning",
        Tone::Danger => "danger",
        Tone::Accent => "accent",
        Tone::Effect => "effect",
    };
    json!({ "text": text.say(&chip.text), "tone": tone })
}
