//! The bottom line: the keys that work right now, the most useful first.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::message::{Message, msg};
use crate::rules::kit::{Hint, Input, Tone};
use crate::table::Answer;
use crate::tui::app::{App, Asked, EnterOnSheet, Run};
use crate::tui::columns::Columns;
use crate::tui::creature_sheet::{READ_IN_FULL, SheetScreen};
use crate::tui::keymap::Key;
use crate::tui::paint::{Styled, join, padded, put, put_right};
use crate::tui::prompts::{FormPrompt, Prompt};

pub fn draw(app: &App, buffer: &mut Buffer, area: Rect) {
    let (hints, always): (Box<dyn Iterator<Item = Styled>>, Vec<_>) = match &app.prompt {
        _ if !app.notices.is_empty() => {
            (Box::new([fixed(app, &[Key::Enter], msg!("hint-go-on"))].into_iter()), Vec::new())
        }
        Some(prompt) => (
            Box::new(of_prompt(app, prompt).into_iter()),
            vec![fixed(app, &[Key::Esc], escape(prompt))],
        ),
        None => (
            Box::new(of_jobs(app)),
            ["menu", "help"].into_iter().filter_map(|id| of_job(app, id)).collect(),
        ),
    };
    let always = join(always.into_iter().map(padded));
    let mut room = usize::from(area.width) - put_right(buffer, area, &always);
    let fitting = hints
        .take_while(|hint| room.checked_sub(hint.columns() + 2).map(|left| room = left).is_some());
    put(buffer, area, &join(fitting.map(padded)));
}

fn escape(prompt: &Prompt) -> Message {
    let goes_up = match prompt {
        Prompt::Sheet(sheet) => {
            sheet.form().is_some() || sheet.reading.is_some() || sheet.subject.creature().is_none()
        }
        prompt => prompt.back().is_some(),
    };
    if goes_up { msg!("hint-back") } else { msg!("hint-close") }
}

fn of_creature_sheet(app: &App, sheet: &SheetScreen) -> Vec<Styled> {
    if sheet.reading.is_some() {
        return vec![fixed(app, &[Key::Up, Key::Down], msg!("hint-scroll"))];
    }
    let own = match sheet.row().input {
        None => fixed(app, &[Key::Enter], msg!("hint-open")),
        Some(Input::Toggle | Input::Choice(_)) => {
            fixed(app, &[Key::Char(' ')], msg!("hint-change"))
        }
        Some(_) => fixed(app, &[Key::Enter], msg!("hint-next-field")),
    };
    let mut hints = vec![
        own,
        fixed(app, &[Key::Left, Key::Up, Key::Down, Key::Right], msg!("hint-move")),
        fixed(app, &[READ_IN_FULL], msg!("hint-read-in-full")),
    ];
    let is_in_game = sheet.subject.creature().is_some();
    hints.extend(is_in_game.then(|| fixed(app, &[Key::PageDown], msg!("hint-next-creature"))));
    hints
}

fn fixed(app: &App, keys: &[Key], label: Message) -> Styled {
    app.paint().hint(keys.iter().map(|key| key.name(app.text.language)).collect(), &label)
}

fn of_job(app: &App, id: &str) -> Option<Styled> {
    let label = match (id, app.clock.run) {
        ("run", Run::Running { .. } | Run::Held { .. }) => msg!("hint-pause"),
        _ => msg!(format!("job-{id}")),
    };
    Some(fixed(app, app.keymap.keys(id).get(..1)?, label))
}

/// Lazy, since most find no room.
fn of_jobs(app: &App) -> impl Iterator<Item = Styled> {
    let mut ranked = app.ranked_jobs();
    let mut hints = Vec::new();
    let mut has_rows_to_pick = false;
    if let Some(answer) = app.due_answer() {
        let is_real = app.table.real_dice.includes(app.state(), answer.id.creature());
        hints.extend(of_sheet(app, &answer, is_real));
        let has_dice = !answer.question.is_gms_call() && !answer.question.is_void;
        ranked.retain(|(_, job)| *job != "roll" || is_real && has_dice);
        ranked.retain(|(_, job)| *job != "miss" || !answer.question.is_void);
        has_rows_to_pick = answer.question.targets.len() > 1 || app.state().due.len() > 1;
    }
    let usual = ranked.iter().take_while(|(hint, _)| *hint <= Hint::Usual).count();
    let spare = ranked.split_off(usual);
    let named =
        |jobs: Vec<(Hint, &'static str)>| jobs.into_iter().filter_map(|(_, id)| of_job(app, id));
    let select = app
        .selected
        .filter(|_| !has_rows_to_pick)
        .map(|_| app.paint().hint("A-Z".into(), &msg!("hint-select")));
    hints.into_iter().chain(named(ranked)).chain(select).chain(named(spare))
}

/// What Enter, digits and tags do while something is due.
fn of_sheet(app: &App, answer: &Answer, is_real: bool) -> Vec<Styled> {
    let paint = app.paint();
    let state = app.state();
    let enter = |label| app.keymap.keys("enter").get(..1).map(|key| fixed(app, key, label));
    let takes_numbers = answer.question.takes_numbers();
    let mut hints = Vec::new();
    hints.extend(match app.enter_on_sheet() {
        EnterOnSheet::FoesBlows(_) | EnterOnSheet::FoesBlow(_) => enter(msg!("job-roll")),
        EnterOnSheet::Row if app.answer.is_typing() || !takes_numbers => {
            enter(msg!("hint-resolve"))
        }
        EnterOnSheet::Row => enter(msg!("job-roll")).filter(|_| !is_real),
    });
    if takes_numbers && is_real && !app.answer.is_typing() {
        hints.push(paint.hint("0-9".into(), &msg!("hint-result")));
    }
    let could_be_die =
        answer.way().is_some_and(|way| way.fields.len() == 1) && answer.question.ways.len() > 1;
    if could_be_die && app.answer.is_typing() {
        hints.push(fixed(app, &[Key::Char(' ')], msg!("hint-is-die")));
    }
    if answer.question.targets.len() > 1 {
        hints.push(paint.hint("A-Z".into(), &msg!("hint-share")));
    } else if state.due.len() > 1 {
        let heroes = state.due.iter().map(|(id, _)| id.creature()).filter(|&id| state.is_party(id));
        let tags: Vec<_> =
            heroes.filter_map(|id| state.creatures.get(&id)?.tag).map(String::from).collect();
        let keys = if (2..=5).contains(&tags.len()) { tags.join(" ") } else { "A-Z".into() };
        hints.push(paint.hint(keys, &msg!("hint-choose")));
    }
    hints
}

fn of_prompt(app: &App, prompt: &Prompt) -> Vec<Styled> {
    let paint = app.paint();
    let keys = |keys: &[Key], label| fixed(app, keys, label);
    let confirm = keys(&[Key::Enter], msg!("hint-confirm"));
    let arrows = |label| keys(&[Key::Up, Key::Down], label);
    match prompt {
        Prompt::Pick(prompt) => {
            let pick = &prompt.pick;
            let has_tags = pick.takes_targets
                || pick.choices.first().is_some_and(|choice| choice.creature.is_some());
            let tags = has_tags.then(|| {
                paint.hint("A-Z".into(), &msg!("hint-tag-in-list", targets = pick.takes_targets))
            });
            // A tag that picks also confirms, so its hint must be read before Enter's.
            let mut hints: Vec<_> = match pick.takes_targets {
                true => [Some(confirm), tags],
                false => [
                    tags,
                    Some(keys(
                        &[Key::Enter],
                        if has_tags { msg!("hint-take-marked") } else { msg!("hint-confirm") },
                    )),
                ],
            }
            .into_iter()
            .flatten()
            .collect();
            hints.extend(of_encounter(app));
            if let Some((job, label)) = &pick.second_key {
                hints.extend(app.keymap.keys(job).get(..1).map(|key| keys(key, label.clone())));
            }
            let by_number = || paint.hint("/2".into(), &msg!("hint-by-number"));
            hints.extend(pick.takes_targets.then(by_number));
            hints.extend([
                arrows(msg!("hint-choose")),
                paint.hint("a-z".into(), &msg!("hint-search")),
            ]);
            hints.extend(
                pick.describe.is_some().then(|| keys(&[Key::PageDown], msg!("hint-scroll"))),
            );
            hints
        }
        Prompt::Form(form) => of_form(app, form),
        Prompt::Sheet(sheet) => {
            sheet.form().map_or_else(|| of_creature_sheet(app, sheet), |form| of_form(app, form))
        }
        Prompt::Command(_) => {
            vec![confirm, keys(&[Key::Tab], msg!("hint-complete")), arrows(msg!("hint-history"))]
        }
        Prompt::Ask(Asked::Roll(..), _) => {
            [confirm].into_iter().chain(of_job(app, "roll")).collect()
        }
        Prompt::Ask(..) => vec![confirm],
        Prompt::Log(log) if log.search.is_some() => vec![confirm],
        Prompt::Log(_) => vec![
            arrows(msg!("hint-choose")),
            keys(&[Key::Char('a')], msg!("hint-amend")),
            keys(&[Key::Char('r')], msg!("hint-rewind")),
            keys(&[Key::Char('/')], msg!("hint-search")),
            keys(&[Key::Char('n')], msg!("hint-next-match")),
        ],
        Prompt::Forecast(view) => super::forecast::hints(app, view),
        Prompt::Phones(pane) => super::phones::hints(app, pane),
        Prompt::Help(_) => {
            let search = paint.hint("a-z".into(), &msg!("hint-search"));
            vec![search, arrows(msg!("hint-scroll")), keys(&[Key::PageDown], msg!("hint-page"))]
        }
    }
}

/// The key that opens the forecast of the encounter that a prompt is on.
fn of_encounter(app: &App) -> Option<Styled> {
    app.state().base().forecasting()?;
    app.lineup_in_prompt()?;
    let key = app.keymap.keys("forecast").iter().find(|key| key.as_char().is_none())?;
    Some(fixed(app, &[*key], msg!("forecast-hint-whole")))
}

fn of_form(app: &App, form: &FormPrompt) -> Vec<Styled> {
    let enter = match form.enter_moves_on() {
        true => msg!("hint-next-field"),
        false if form.form.grows => msg!("hint-finish"),
        false => msg!("hint-confirm"),
    };
    let mut hints = vec![fixed(app, &[Key::Enter], enter)];
    hints.extend(of_encounter(app));
    if form.form.grows && form.enter_moves_on() {
        hints.push(app.paint().line(&msg!("hint-blank-row"), Tone::Quiet));
    } else if !super::form::is_inline(form) {
        hints.push(fixed(app, &[Key::Tab], msg!("hint-next-field")));
    }
    hints.extend(form.field().and_then(|field| match field.input {
        Input::Toggle | Input::Choice(_) => {
            Some(fixed(app, &[Key::Char(' ')], msg!("hint-change")))
        }
        Input::Creature | Input::Creatures => {
            Some(app.paint().hint("A-Z".into(), &msg!("hint-tag")))
        }
        Input::Name(_) => Some(fixed(app, &[Key::Right], msg!("hint-complete"))),
        Input::Text | Input::Number => None,
    }));
    hints
}
