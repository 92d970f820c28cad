//! The GM's timeline: who gets a lane, and what each one says.

use std::cell::OnceCell;
use std::cmp::Reverse;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::timeline::{Scale, Track};
use super::{Places, cards};
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{Card, Look, Tone, TurnOrder};
use crate::rules::shared::add::split_number;
use crate::rules::shared::effect;
use crate::tui::app::App;
use crate::tui::columns::Columns;
use crate::tui::paint::{
    Styled, from_column, join, narrowed, padded, put, put_right, restyled, row, scrolled_to,
};
use crate::world::{Anchor, CreatureId, Edge, Life, MINUTE, Seconds, Side};

/// How many of a fallen creature's urgent chips its lane shows.
pub const URGENT_IN_LANE: usize = 2;

/// Past this many creatures, cards would not all fit, and the lanes list everybody.
const MOST_CARDS: usize = 8;

pub struct Lanes {
    shown: Vec<CreatureId>,
    /// Fallen foes that have folded away, and how many others found no room.
    fallen: Vec<CreatureId>,
    left_out: usize,
    /// Whether alarms and the like get a lane.
    has_world: bool,
    is_roster: bool,
    /// Those of `shown`, made once for all the panes of a frame.
    cards: OnceCell<Vec<Card>>,
}

impl Lanes {
    /// Those who would get a lane with room for all. Outside a fight, the idle have none.
    pub fn wanted(app: &App) -> Self {
        let state = app.state();
        let is_roster = state.fight.is_some()
            || state.creatures.len() > MOST_CARDS
            || state.on_side(Side::Foe).next().is_some();
        let folds =
            |&id: &CreatureId| !state.is_up(id) && !state.is_party(id) && app.selected != Some(id);
        let (mut fallen, mut shown): (Vec<_>, Vec<_>) = state.order().into_iter().partition(folds);
        if !is_roster {
            // What is being typed may be about to start something.
            let is_subject = |id| app.prompt.is_some() && app.selected == Some(id);
            shown.retain(|&id| is_subject(id) || state.marks(Some(id)).next().is_some());
            fallen.clear();
        }
        // In a fight, the header is enough for an alarm that is far off.
        let is_far = |left: Option<Seconds>| state.fight.is_some() && left > Some(2 * MINUTE);
        let has_world = state
            .marks(None)
            .any(|(slot, mark)| mark.look != Look::Alarm || !is_far(slot.left(state.now())));
        Self { shown, fallen, left_out: 0, has_world, is_roster, cards: OnceCell::new() }
    }

    /// The dying of the party stay, then the rest of it and the strongest foe. The others scroll.
    pub fn within(mut self, app: &App, room: usize) -> Self {
        self.has_world &= self.shown.len() < room;
        if self.shown.len() <= room {
            return self;
        }
        let state = app.state();
        let is_dying = |id: &&CreatureId| state.life(**id) == Life::Dying;
        let mut kept: Vec<_> =
            self.shown.iter().copied().filter(|&id| state.is_party(id)).collect();
        kept.sort_by_key(|id| !is_dying(&id));
        kept.truncate(
            (room - 2).min(6).max(room / 2).max(kept.iter().filter(is_dying).count()).min(room - 1),
        );
        let foes =
            self.shown.iter().copied().filter(|&id| state.side(id) == Side::Foe && state.is_up(id));
        let strongest = foes.min_by_key(|&id| Reverse(state.hp(id).map(|hp| hp.max)));
        kept.extend(strongest.filter(|_| kept.len() + 1 < room));
        let others: Vec<_> = self.shown.iter().copied().filter(|id| !kept.contains(id)).collect();
        let chosen = others.iter().position(|&id| app.selected == Some(id)).unwrap_or(0);
        let free = room - kept.len();
        let window = &others[scrolled_to(chosen, others.len(), free)..][..free];
        self.left_out = self.shown.len() - room;
        self.shown.retain(|id| kept.contains(id) || window.contains(id));
        self
    }

    pub fn rows(&self) -> usize {
        (self.shown.len() + usize::from(self.has_world)).max(self.is_roster.into())
    }

    /// Whether the lanes list everybody with their HP, as they do in a fight.
    pub fn is_roster(&self) -> bool {
        self.is_roster
    }

    fn cards(&self, state: &State) -> &[Card] {
        self.cards.get_or_init(|| self.shown.iter().map(|&id| state.card(id)).collect())
    }

    /// `None` for a creature that has no lane.
    pub fn card_of(&self, state: &State, id: CreatureId) -> Option<&Card> {
        self.cards(state).get(self.shown.iter().position(|&own| own == id)?)
    }

    pub fn draw(
        &self,
        app: &App,
        buffer: &mut Buffer,
        area: Rect,
        preview: Option<&State>,
        places: &mut Places,
    ) {
        if area.is_empty() {
            return;
        }
        let paint = app.paint();
        let state = app.state();
        let turns = state.base().turns(state);
        let title = turns
            .as_ref()
            .map_or_else(|| msg!("pane-timeline"), |turns| msg!("pane-round", round = turns.round));
        paint.frame(buffer, area, paint.styled(&title, Style::new().bold()), app.theme.border());
        let inner = area.inner(Margin::new(1, 1));

        let cards = self.cards(state);
        let longest = self.shown.iter().map(|&id| state.name(id).columns()).max().unwrap_or(0);
        let name_end = 4
            + longest.clamp(9, usize::from(area.width) / 7 + 2)
            + turns.as_ref().map_or(0, |turns| score_width(turns) + 1);
        let vitals: Vec<_> = self
            .shown
            .iter()
            .zip(cards)
            .filter(|_| self.is_roster)
            .map(|(&id, card)| vitals(app, id, card, area.width))
            .collect();
        let vitals_width = vitals.iter().map(Line::columns).max().map_or(0, |width| width + 1);
        let start = (name_end + 1 + vitals_width).max(15);

        let mut tracks: Vec<_> = self
            .shown
            .iter()
            .zip(cards)
            .map(|(&id, card)| track(app, Some(id), card, preview, turns.as_ref()))
            .collect();
        tracks.extend(self.has_world.then(|| track(app, None, &Card::default(), preview, None)));
        let round = state.base().round(state);
        let step = app.zoom.step().or(turns.as_ref().map(|_| round));
        let scale = Scale::fitting(step, from_column(inner, start).width, tracks.iter());
        scale.draw_axis(
            buffer,
            from_column(Rect { y: area.y, height: 1, ..inner }, start),
            app.theme.quiet(),
            |later| match turns.as_ref().filter(|_| step == Some(round)) {
                Some(turns) => {
                    app.text.say(&msg!("axis-round", round = turns.round + later / round))
                }
                None => scale.reading(state.clock(), state.time_of_day(), later),
            },
        );
        let ghost = tracks
            .iter()
            .flat_map(|track| &track.bars)
            .find(|bar| bar.is_ghost)
            .map(|bar| scale.column(bar.left));

        for (place, track) in tracks.iter().enumerate() {
            let lane = row(inner, place);
            let id = self.shown.get(place).copied();
            if let Some(column) = ghost {
                put(
                    buffer,
                    from_column(lane, start + column),
                    &Line::styled("┊", app.theme.tone(Tone::Effect)),
                );
            }
            let style = id.map_or_else(Style::new, |id| app.theme.side(state.side(id)));
            scale.draw_track(paint, buffer, from_column(lane, start), track, style);
            let Some(id) = id else { continue };
            let head = head(app, id, turns.as_ref());
            put(buffer, narrowed(lane, name_end), &head);
            if let Some(end) = kept_end(state, id).filter(|_| head.columns() > name_end) {
                let style = head.spans.last().map(|name| name.style).unwrap_or_default();
                put_right(buffer, narrowed(lane, name_end), &Line::styled(end, style));
            }
            if let Some(vitals) = vitals.get(place) {
                put(buffer, from_column(lane, name_end + 1), vitals);
            }
            places.push((lane, id));
        }
        self.draw_footer(app, buffer, Rect { y: area.bottom() - 1, height: 1, ..inner });
    }

    fn draw_footer(&self, app: &App, buffer: &mut Buffer, area: Rect) {
        let paint = app.paint();
        let state = app.state();
        if !self.fallen.is_empty() {
            let tags =
                self.fallen.iter().filter_map(|id| state.creatures.get(id)?.tag).map(String::from);
            let text = msg!(
                "pane-fallen",
                count = self.fallen.len(),
                tags = tags.collect::<Vec<_>>().join(" ")
            );
            put(buffer, area, &padded(paint.line(&text, Tone::Quiet)));
        }
        let more = (self.left_out > 0).then(|| msg!("lanes-more", count = self.left_out));
        let zoom = app.zoom.step().map(|step| msg!("pane-zoom", step = Arg::Span(step)));
        let notes = more.into_iter().chain(zoom).map(|note| padded(paint.line(&note, Tone::Plain)));
        put_right(buffer, area, &join(notes));
    }
}

/// A tie that was settled by hand takes decimals.
fn score_width(turns: &TurnOrder) -> usize {
    let settled = turns.order.iter().filter(|(_, score)| score.whole().is_none());
    settled.map(|(_, score)| score.to_string().len()).max().unwrap_or(2)
}

/// The selection's sign, the initiative, the tag and the name.
fn head(app: &App, id: CreatureId, turns: Option<&TurnOrder>) -> Styled {
    let sign = match (app.selected == Some(id), app.marked.contains(&id)) {
        (true, true) => "»",
        (true, false) => "▶",
        (false, true) => "+",
        (false, false) => " ",
    };
    let initiative = turns.map(|turns| {
        let score =
            turns.order.iter().find(|(own, _)| *own == id).map(|(_, score)| score.to_string());
        let style =
            if turns.current == id { app.theme.badge(Tone::Good) } else { app.theme.quiet() };
        Line::from(vec![
            Span::styled(format!("{:>1$}", score.unwrap_or_default(), score_width(turns)), style),
            " ".into(),
        ])
    });
    join([
        Span::styled(sign, Style::new().bold()).into(),
        initiative.unwrap_or_default(),
        cards::tag_and_name(app, id),
    ])
}

/// What a name that is cut must still end with: a pack's members differ only by their number, and
/// a hidden creature's bracket has to close.
fn kept_end(state: &State, id: CreatureId) -> Option<String> {
    let bracket = if state.is_hidden(id) { ")" } else { "" };
    match split_number(state.name(id)) {
        (_, Some(number)) => Some(format!("…{number}{bracket}")),
        _ => state.is_hidden(id).then(|| format!("…{bracket}")),
    }
}

fn vitals(app: &App, id: CreatureId, card: &Card, screen_width: u16) -> Styled {
    let paint = app.paint();
    let mut line = Line::default();
    if let Some(hp) = app.state().shown_hp(id) {
        line = paint.bar(hp, if screen_width >= 100 { 8 } else { 4 });
        let tone = if hp.now <= 0 { Tone::Danger } else { Tone::Plain };
        line.extend([
            Span::styled(format!(" {:>2}", hp.now), app.theme.tone(tone)),
            paint.quiet(format!("/{:<2}", hp.max)),
        ]);
    }
    join(
        std::iter::once(line)
            .chain(card.brief.iter().flat_map(|chip| [" ".into(), paint.chip(chip)])),
    )
}

fn track(
    app: &App,
    owner: Option<CreatureId>,
    card: &Card,
    preview: Option<&State>,
    turns: Option<&TurnOrder>,
) -> Track {
    let paint = app.paint();
    let state = app.state();
    let mut track = Track::default();
    // A preview that moves the clock has nothing to show on today's axis.
    let preview = preview.filter(|preview| preview.now() == state.now());
    for (slot, mark) in preview.into_iter().flat_map(|preview| preview.marks(owner)) {
        if !state.agenda.contains(&slot.id) && mark.look != Look::Danger {
            track.add(paint, &mark, slot.anchor, slot.left(state.now()), true);
        }
    }
    let has_ghost = !track.bars.is_empty();
    for (slot, mut mark) in state.marks(owner) {
        if let Anchor::Turn { of, edge, skip } = slot.anchor {
            mark.label = msg!(
                "lane-at-turn",
                what = mark.label,
                who = state.whose_turn(of),
                start = edge == Edge::Start,
                turns = skip + 1
            );
        }
        if !has_ghost || preview.is_some_and(|preview| preview.agenda.contains(&slot.id)) {
            track.add(paint, &mark, slot.anchor, slot.left(state.now()), false);
            let effect =
                state.effects_of(slot.owner()).iter().find(|effect| effect.beat == Some(slot.id));
            if let (Some(bar), Some(end)) =
                (track.bars.last_mut(), effect.and_then(|effect| effect.end))
            {
                bar.until = state.left(end);
            }
        }
    }
    let Some(id) = owner else { return track };
    let mut notes = Vec::new();
    if turns.is_some_and(|turns| turns.current == id) {
        notes.push(paint.line(&msg!("lane-turn"), Tone::Good));
    }
    for lair in turns.iter().flat_map(|turns| &turns.lairs).filter(|lair| lair.host == id) {
        let text = msg!("turns-lane-lair", count = lair.count, now = lair.is_current);
        notes.push(paint.line(&text, if lair.is_current { Tone::Good } else { Tone::Quiet }));
    }
    if !state.is_up(id) {
        let life = state.life(id);
        notes.push(match life == Life::Dying && state.is_party(id) {
            true => {
                let badge = paint.line(&msg!("life-badge", life = life.word()), Tone::Danger);
                restyled(padded(badge), app.theme.badge(Tone::Danger))
            }
            false => paint.line(&msg!("life", life = life.word()), Tone::Quiet),
        });
        notes.extend(card.urgent.iter().take(URGENT_IN_LANE).map(|chip| paint.chip(chip)));
    }
    if turns.is_some() {
        // An effect with an end has a mark of its own.
        for effect in state.effects_of(id).iter().filter(|effect| effect.end.is_none()) {
            notes.push(paint.line(&effect::label(state, effect), Tone::Effect));
        }
    }
    for (_, item) in state.due_of(id).take(2) {
        let label = paint.line(&item.question(state, id).label, Tone::Plain);
        notes.push(join([
            Span::styled("◆ ", app.theme.side(state.side(id)).bold()).into(),
            label.spans.into_iter().map(|span| span.patch_style(Style::new().bold())).collect(),
        ]));
    }
    track.notes.splice(0..0, notes);
    if turns.is_none() && state.fight.is_some() && track.notes.is_empty() && track.bars.is_empty() {
        track.notes.push(paint.line(&msg!("lane-idle"), Tone::Quiet));
    }
    track
}
