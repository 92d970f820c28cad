//! The start screen: Enter resumes the latest game.

use std::path::PathBuf;

use ratatui::Frame;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::app::App;
use super::keymap::Key;
use super::paint::{
    Paint, from_column, join, narrowed, put, put_all, restyled, row, scrolled_to, wrap,
};
use super::panes::{draw_input, is_too_small};
use super::prompts::Editor;
use super::terminal::{Event, Moment, Screen};
use super::theme::Theme;
use super::{Opening, Setup};
use crate::message::{Arg, Message, msg};
use crate::rules::Ruleset;
use crate::rules::kit::Tone;
use crate::store::{self, shown};
use crate::text::Text;

const LOGO: [&str; 3] = ["╺┳╸┏━┓┏━╸╺┳╸╻ ╻┏━┓", " ┃ ┣━┫┃   ┃ ┃ ┃┗━┓", " ╹ ╹ ╹┗━╸ ╹ ┗━┛┗━┛"];

pub struct StartScreen {
    setup: Setup,
    text: Text,
    theme: Theme,
    /// Each game, with its summary once it has been in sight.
    games: Vec<(PathBuf, Option<[Arg; 4]>)>,
    /// A place among the games, then the new game, then the demo.
    cursor: usize,
    ruleset: usize,
    /// The new game's name, while it is being asked for.
    name: Option<Editor>,
    fault: Option<Message>,
    game: Option<App>,
    has_quit: bool,
}

impl StartScreen {
    pub fn new(setup: &Setup) -> Self {
        let games: Vec<_> = setup.home.games().into_iter().map(|path| (path, None)).collect();
        Self {
            setup: setup.clone(),
            text: Text::new(setup.language),
            theme: Theme::chosen(setup.settings.theme),
            cursor: usize::from(games.is_empty()),
            games,
            ruleset: 0,
            name: None,
            fault: setup.notices.first().cloned(),
            game: None,
            has_quit: false,
        }
    }

    pub fn into_game(self) -> Option<App> {
        self.game
    }

    fn confirm(&mut self) {
        let ruleset = Ruleset::ALL[self.ruleset];
        let opening = match (self.games.get(self.cursor), &self.name) {
            (_, Some(name)) => Opening::New(name.value().to_owned(), ruleset),
            (Some((path, _)), _) => Opening::Saved(path.clone()),
            _ if self.cursor == self.games.len() => {
                self.name = Some(Editor::offering(
                    &self.setup.home.unused_name(&self.text.word("start-default-name")),
                ));
                return;
            }
            _ => Opening::Demo(ruleset.id(), ruleset),
        };
        match opening.open(&self.setup) {
            Ok(app) => self.game = Some(app),
            Err(cause) => self.fault = Some(cause),
        }
    }

    fn on_key(&mut self, key: Key) {
        let rows = self.games.len() + 2;
        let rulesets = Ruleset::ALL.len();
        self.fault = None;
        match (key, &mut self.name) {
            (Key::Enter, _) => self.confirm(),
            (Key::Ctrl('c'), _) | (Key::Char('q'), None) => self.has_quit = true,
            (Key::Esc, _) => self.name = None,
            (Key::Tab, _) | (Key::Right, None) => self.ruleset = (self.ruleset + 1) % rulesets,
            (Key::BackTab, _) | (Key::Left, None) => {
                self.ruleset = (self.ruleset + rulesets - 1) % rulesets
            }
            (key, Some(name)) => name.on_key(key, false),
            (Key::Down | Key::Char('j'), _) => self.cursor = (self.cursor + 1) % rows,
            (Key::Up | Key::Char('k'), _) => self.cursor = (self.cursor + rows - 1) % rows,
            (Key::Char(letter @ ('n' | 'd')), _) => {
                self.cursor = self.games.len() + usize::from(letter == 'd');
                self.confirm();
            }
            _ => {}
        }
    }

    fn hints(&self, paint: Paint) -> Line<'static> {
        let enter =
            if self.cursor < self.games.len() { msg!("start-resume") } else { msg!("start-begin") };
        let mut hints = vec![(Key::Enter, enter), (Key::Tab, msg!("start-rules"))];
        hints.extend(match self.name {
            Some(_) => vec![(Key::Esc, msg!("hint-close"))],
            None => vec![
                (Key::Char('n'), msg!("start-new")),
                (Key::Char('d'), msg!("start-demo")),
                (Key::Char('q'), msg!("job-quit")),
            ],
        });
        join(hints.into_iter().flat_map(|(key, label)| {
            [paint.hint(key.name(self.text.language), &label), "   ".into()]
        }))
    }
}

impl Screen for StartScreen {
    fn on(&mut self, event: Event, _: Moment) -> bool {
        match (event, &mut self.name) {
            (Event::Key(key), _) => self.on_key(key),
            (Event::Paste(text), Some(name)) => name.paste(&text),
            _ => {}
        }
        true
    }

    fn draw(&mut self, frame: &mut Frame) {
        let paint = Paint { text: &self.text, theme: &self.theme, world: None };
        if is_too_small(frame, paint) {
            return;
        }
        let room = self.games.len().clamp(1, 8);
        let width = frame.area().width.min(100);
        let height = room as u16 + 15;
        let area = frame.area();
        let area =
            Rect { x: (area.width - width) / 2, y: (area.height - height) / 3, width, height }
                .inner(Margin::new(1, 0));
        let buffer = frame.buffer_mut();
        put_all(
            buffer,
            from_column(area, 2),
            &LOGO.map(|line| Line::styled(line, self.theme.key())),
        );
        put(
            buffer,
            from_column(row(area, 1), 23),
            &paint.line(&msg!("start-tagline"), Tone::Plain),
        );
        put(
            buffer,
            from_column(row(area, 2), 23),
            &paint.line(&Message::plain(shown(&self.setup.home.saves)), Tone::Quiet),
        );

        let title = paint.styled(&msg!("start-games"), Style::new().bold());
        let list = paint.frame(
            buffer,
            Rect { y: area.y + 4, height: room as u16 + 2, ..area },
            title,
            self.theme.border(),
        );
        let entry = |place: usize, label: Line<'static>| match place == self.cursor {
            true => join([
                Span::styled("▶ ", self.theme.key()).into(),
                restyled(label, Style::new().bold().reversed()),
            ]),
            false => join(["  ".into(), label]),
        };
        if self.games.is_empty() {
            put(buffer, from_column(list, 2), &paint.line(&msg!("start-none"), Tone::Quiet));
        }
        let count = self.games.len();
        let first = scrolled_to(self.cursor, self.games.len(), room);
        for (line, (place, (path, summary))) in
            self.games.iter_mut().enumerate().skip(first).take(room).enumerate()
        {
            let [name, ruleset, played, party] =
                &*summary.get_or_insert_with(|| store::summary(path));
            put(buffer, narrowed(row(list, line), 25), &entry(place, paint.arg(name, Tone::Plain)));
            for (column, cell, tone) in
                [(26, ruleset, Tone::Plain), (35, played, Tone::Quiet), (53, party, Tone::Plain)]
            {
                put(buffer, from_column(row(list, line), column), &paint.arg(cell, tone));
            }
        }

        let below = |line: usize| from_column(row(area, room + 7 + line), 2);
        let used =
            put(buffer, below(0), &entry(count, paint.line(&msg!("start-new-game"), Tone::Plain)));
        put(buffer, below(1), &entry(count + 1, paint.line(&msg!("start-play-demo"), Tone::Plain)));
        let rulesets = Ruleset::ALL.iter().enumerate().map(|(place, ruleset)| {
            match (place == self.ruleset, self.text.show(&ruleset.title())) {
                (true, title) => Span::styled(format!(" [{title}]"), self.theme.key()),
                (false, title) => paint.quiet(format!("  {title} ")),
            }
        });
        put(
            buffer,
            from_column(below(2), 2),
            &join([paint.line(&msg!("start-with"), Tone::Quiet), rulesets.collect()]),
        );
        if let Some(fault) = &self.fault {
            put_all(
                buffer,
                Rect { height: 3, ..below(4) },
                &wrap(paint.refusal(fault, Tone::Danger), below(4).width.into(), 0),
            );
        }
        put(buffer, below(7), &self.hints(paint));
        if let Some(name) = &self.name {
            let style = if name.is_fresh() { Style::new().underlined() } else { Style::new() };
            let cursor = draw_input(buffer, from_column(below(0), used + 2), name, style);
            frame.set_cursor_position(cursor);
        }
    }

    fn is_over(&self) -> bool {
        self.has_quit || self.game.is_some()
    }
}
