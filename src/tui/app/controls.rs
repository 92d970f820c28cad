//! The screen's own jobs, in one table that feeds the keys, the hints, the menu and the help.

use super::{App, Run};
use crate::command::Command;
use crate::message::{Message, msg};
use crate::rules::Ruleset;
use crate::rules::kit::{Cue, Dialog, Enter, Hint, Tone};
use crate::rules::shared::time::{Next, Tick};
use crate::store::settings::Settings;
use crate::table::GameTable;
use crate::table::Waiting;
use crate::tui::keymap::{Binding, Keymap};
use crate::tui::library;
use crate::tui::prompts::{CommandLine, Help, LogBrowser, Prompt};

/// Like a [`Job`], but with the whole screen at hand.
pub struct Control {
    pub id: &'static str,
    pub keys: &'static [&'static str],
    pub run: fn(&mut App),
    pub hint: fn(&App) -> Hint,
}

const fn control(id: &'static str, keys: &'static [&'static str], run: fn(&mut App)) -> Control {
    Control { id, keys, run, hint: |_| Hint::Hidden }
}

impl Control {
    const fn hinted(self, hint: fn(&App) -> Hint) -> Self {
        Self { hint, ..self }
    }
}

fn is_due(app: &App) -> bool {
    matches!(app.table.waiting(), Waiting::Due(..))
}

pub const CONTROLS: &[Control] = &[
    control("enter", &["enter"], enter),
    control("roll", &["tab"], App::roll_due).hinted(|app| Hint::Pressing.when(is_due(app))),
    control("miss", &["x"], App::fail_due).hinted(|app| Hint::Pressing.when(is_due(app))),
    control("run", &["space"], App::toggle_clock).hinted(|app| match app.clock.run {
        Run::Paused => {
            Hint::Usual.when(!is_due(app) && app.state().base().turns(app.state()).is_none())
        }
        _ => Hint::Pressing,
    }),
    control("second", &["."], |app| run(app, Tick::default()))
        .hinted(|app| Hint::Spare.when(!is_due(app))),
    control("next", &["n"], |app| run(app, Next {})).hinted(|app| Hint::Spare.when(!is_due(app))),
    control("faster", &["+", "="], |app| app.clock.change_speed(1))
        .hinted(|app| Hint::Usual.when(app.clock.deadline().is_some())),
    control("slower", &["-"], |app| app.clock.change_speed(-1))
        .hinted(|app| Hint::Usual.when(app.clock.deadline().is_some())),
    control("down", &["down", "j", "right"], |app| step_selection(app, 1)),
    control("up", &["up", "k", "left"], |app| step_selection(app, -1)),
    control("find", &["/"], App::find_creature),
    control("mark", &["v"], mark)
        .hinted(|app| if app.marked.is_empty() { Hint::Hidden } else { Hint::Pressing }),
    control("undo", &["u", "ctrl-z"], |app| run(app, app.table.undo()))
        .hinted(|app| Hint::Usual.when(app.table.session.game.history().done() > 0)),
    control("redo", &["ctrl-r"], |app| run(app, app.table.redo()))
        .hinted(|app| Hint::Pressing.when(app.table.session.game.history().undone() > 0)),
    control("waive", &["ctrl-f", "!"], |app| app.say(Tone::Quiet, msg!("flash-nothing-to-waive")))
        .hinted(|app| Hint::Pressing.when(app.waivable.is_some())),
    control("log", &["l", "pageup"], |app| {
        app.prompt = Some(Prompt::Log(LogBrowser::new(&app.table.session)))
    })
    .hinted(|_| Hint::Spare),
    control("library", &["ctrl-l"], library::browse).hinted(|_| Hint::Spare),
    control("import", &[], library::import),
    control("briefing", &[], |app| app.brief(true)),
    control("zoom", &["z"], |app| app.zoom = app.zoom.next()).hinted(|_| Hint::Spare),
    control("foes", &["y"], toggle_foes).hinted(|app| {
        Hint::Usual
            .when(app.state().fight.is_some() && !app.table.foes_play_themselves && !is_due(app))
    }),
    control("forecast", &["ctrl-g", "f2"], App::open_forecast)
        .hinted(|app| Hint::Spare.when(app.forecasts_the_game())),
    control("phones", &["ctrl-k", "f4"], App::open_phones).hinted(|_| Hint::Spare),
    control("accept", &["ctrl-y"], App::accept_plea)
        .hinted(|app| Hint::Pressing.when(app.has_pressing_plea())),
    control("decline", &["ctrl-x"], App::decline_plea)
        .hinted(|app| Hint::Pressing.when(app.has_pressing_plea())),
    control("dice", &[], App::choose_real_dice),
    control("command", &[":"], |app| app.prompt = Some(Prompt::Command(CommandLine::default())))
        .hinted(|_| Hint::Spare),
    control("save", &["ctrl-s"], App::retry_save)
        .hinted(|app| Hint::Pressing.when(app.table.session.journal.fault().is_some())),
    control("menu", &["p", "f9"], App::open_menu),
    control("help", &["?", "f1"], |app| app.prompt = Some(Prompt::Help(Help::default()))),
    control("quit", &["q", "ctrl-c"], |app| app.quit(false)).hinted(|_| Hint::Spare),
];

/// Every job of a game, with its default keys.
pub fn bindings(ruleset: Ruleset) -> Vec<Binding> {
    let controls = CONTROLS.iter().map(|control| (control.id, control.keys));
    controls.chain(ruleset.jobs().into_iter().map(|job| (job.id, job.keys))).collect()
}

pub fn keymap(ruleset: Ruleset, settings: &Settings) -> Result<Keymap, Message> {
    let known: Vec<_> =
        Ruleset::ALL.iter().flat_map(|&ruleset| bindings(ruleset)).map(|(id, _)| id).collect();
    Keymap::patched(&bindings(ruleset), &known, settings)
}

fn run(app: &mut App, command: impl Into<Command>) {
    app.run(command.into());
}

fn enter(app: &mut App) {
    app.pin = None;
    let Waiting::Cue(cue) = app.table.waiting() else { return app.settle() };
    let Cue { about, enter, .. } = cue.clone();
    app.selected = about.or(app.selected);
    match (enter, about) {
        (Enter::Advance, _) if matches!(app.clock.run, Run::Held { .. }) => {
            app.clock.run = Run::Starting
        }
        (Enter::Advance, _) => app.pursue_then(app.table.request([Next {}]), GameTable::run_on),
        (Enter::Tactics(actors), _) => {
            let commands = app.state().base().tactics(app.state(), &actors);
            app.open(Dialog::run_all(commands));
        }
        (Enter::Proceed(command), _) => run(app, command),
        (Enter::FoesChoice(_), _) if app.table.foes_play_themselves => {
            app.open(Dialog::run_all(app.table.foes_choice()));
        }
        (Enter::Ask(dialog) | Enter::FoesChoice(dialog), _) => drop(app.open(dialog)),
        (Enter::WaitForAction, _)
            if matches!(app.clock.run, Run::Held { .. }) && app.settings.clock_runs_past_idle =>
        {
            app.clock.run = Run::Starting
        }
        (Enter::Wait | Enter::WaitForAction, Some(id)) => {
            app.say(Tone::Warning, msg!("flash-players-choice", who = app.state().who(id)))
        }
        (Enter::Wait | Enter::WaitForAction, None) => {}
    }
}

fn step_selection(app: &mut App, by: isize) {
    let order = app.state().order();
    let place = order.iter().position(|&id| Some(id) == app.selected).unwrap_or(0);
    let next = (place as isize + by).rem_euclid(order.len().max(1) as isize) as usize;
    if let Some(&id) = order.get(next) {
        app.select(id);
    }
}

fn mark(app: &mut App) {
    let Some(id) = app.selected else { return };
    match app.marked.iter().position(|&marked| marked == id) {
        Some(place) => drop(app.marked.remove(place)),
        None => app.marked.push(id),
    }
    if !app.marked.is_empty() {
        app.say(Tone::Plain, msg!("flash-marked", who = app.state().who_all(&app.marked)));
    }
}

fn toggle_foes(app: &mut App) {
    app.table.foes_play_themselves ^= true;
    app.say(Tone::Accent, msg!("flash-foes", on = app.table.foes_play_themselves));
    app.play_foes();
}
