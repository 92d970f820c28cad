//! The bottom line: the keys that work right now, the most useful first.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::message::{Message, msg};
use crate::rules::kit::{Hint, Input, Tone};
use crate::table::Waiting;
use crate::tui::app::{App, Asked, CONTROLS, Run};
use crate::tui::columns::Columns;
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
            vec![fixed(app, &[Key::Esc], msg!("hint-close"))],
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
    let scene = app.scene();
    let jobs = app.jobs.iter().map(|job| ((job.hint)(&scene), job.id));
    let mut ranked: Vec<_> =
        jobs.chain(CONTROLS.iter().map(|control| ((control.hint)(app), control.id))).collect();
    ranked.retain(|(hint, _)| *hint != Hint::Hidden);
    ranked.sort_by_key(|&(hint, id)| {
        (hint, !["roll", "miss", "second", "next", "command"].contains(&id))
    });
    let mut hints = Vec::new();
    if let Waiting::Due(id, question) = app.table.waiting() {
        let is_typed = !app.answer.words().is_empty() || !question.takes_numbers();
        let is_real = app.table.real_dice.includes(app.state(), *id);
        let enter = |label| app.keymap.keys("enter").get(..1).map(|key| fixed(app, key, label));
        hints.extend(match (is_typed, is_real) {
            (true, _) => enter(msg!("hint-resolve")),
            (false, true) => Some(app.paint().hint("0-9".into(), &msg!("hint-result"))),
            (false, false) => enter(msg!("job-roll")),
        });
        ranked.retain(|(_, job)| *job != "roll" || is_real && !question.is_gms_call());
        hints.extend(
            (question.targets.len() > 1)
                .then(|| app.paint().hint("A-Z".into(), &msg!("hint-share"))),
        );
    }
    let usual = ranked.iter().take_while(|(hint, _)| *hint <= Hint::Usual).count();
    let spare = ranked.split_off(usual);
    let named =
        |jobs: Vec<(Hint, &'static str)>| jobs.into_iter().filter_map(|(_, id)| of_job(app, id));
    let select = app.selected.map(|_| app.paint().hint("A-Z".into(), &msg!("hint-select")));
    hints.into_iter().chain(named(ranked)).chain(select).chain(named(spare))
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
            let mut hints = vec![
                confirm,
                arrows(msg!("hint-choose")),
                paint.hint("a-z".into(), &msg!("hint-search")),
            ];
            hints.extend(has_tags.then(|| {
                paint.hint("A-Z".into(), &msg!("hint-tag", targets = pick.takes_targets))
            }));
            hints.extend(
                pick.describe.is_some().then(|| keys(&[Key::PageDown], msg!("hint-scroll"))),
            );
            hints
        }
        Prompt::Form(form) => of_form(app, form),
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
        Prompt::Help(_) => {
            vec![arrows(msg!("hint-scroll")), keys(&[Key::PageDown], msg!("hint-page"))]
        }
    }
}

fn of_form(app: &App, form: &FormPrompt) -> Vec<Styled> {
    let enter = match form.enter_moves_on() {
        true => msg!("hint-next-field"),
        false if form.form.grows => msg!("hint-finish"),
        false => msg!("hint-confirm"),
    };
    let mut hints = vec![fixed(app, &[Key::Enter], enter)];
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
            Some(app.paint().hint("A-Z".into(), &msg!("hint-tag", targets = false)))
        }
        Input::Name(_) => Some(fixed(app, &[Key::Right], msg!("hint-complete"))),
        Input::Text | Input::Number => None,
    }));
    hints
}
