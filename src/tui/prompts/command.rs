//! The `:` line, with its history and completion.

use super::{Editor, Typing};
use crate::command::{Kind, Words, expected, fold, quote, refer};
use crate::game::history_commands;
use crate::message::{Arg, Message, msg};
use crate::rules::Ruleset;
use crate::tui::keymap::Key;

#[derive(Default)]
pub struct CommandLine {
    /// Whether a phone has changed whose row or turn it is, since the line was opened.
    pub is_outdated: bool,
    pub input: Editor,
    /// How far back in the history the line is from.
    recalled: usize,
    /// While Tab goes round the completions: the line as it was typed, and the place reached.
    pub cycle: Option<(String, usize)>,
}

/// A name as the GM's language has it, if the game understands it that way too.
pub fn spoken(typing: &Typing, kind: &'static str, name: String) -> String {
    let ruleset = *typing.scene.ruleset;
    let shown = typing.text.show(&Arg::term(kind, &name));
    if ruleset.canonical(kind, &shown) == Some(&name) { shown } else { name }
}

/// Splits off the word being typed: after the last space or comma that is outside quotes.
fn last_word(line: &str) -> (&str, &str) {
    let mut start = 0;
    let mut is_quoted = false;
    for (at, c) in line.char_indices() {
        match c {
            '"' => is_quoted = !is_quoted,
            ' ' | ',' if !is_quoted => start = at + 1,
            _ => {}
        }
    }
    line.split_at(start)
}

/// The command inside an `amend N`, else the line itself.
fn without_amend(line: &str) -> &str {
    let inner =
        line.trim_start().strip_prefix("amend ").and_then(|rest| rest.trim_start().split_once(' '));
    inner.map_or(line, |(_, command)| command)
}

impl CommandLine {
    pub fn holding(line: &str) -> Self {
        Self { input: Editor::holding(line), ..Self::default() }
    }

    /// The usage and help of the command being typed.
    pub fn usage(&self, ruleset: Ruleset) -> Option<(String, Message)> {
        let line = without_amend(self.input.value());
        if let Ok(call) = ruleset.call(line) {
            return Some((call.handler.syntax.usage(), call.handler.help()));
        }
        let syntax = history_commands()
            .into_iter()
            .find(|syntax| Words::new(line).take_keyword(syntax.verb))?;
        Some((syntax.usage(), msg!(format!("help-history-{}", syntax.verb))))
    }

    /// The words that could stand for the one being typed.
    pub fn completions(&self, typing: &Typing) -> Vec<String> {
        let line = self.cycle.as_ref().map_or(self.input.value(), |(typed, _)| typed);
        let (before, word) = last_word(without_amend(line));
        let word = fold(word.trim_start_matches('"'));
        let mut words = candidates(before, typing);
        words.retain(|candidate| fold(candidate.trim_start_matches('"')).starts_with(&word));
        words.dedup();
        words
    }

    /// Gives the line on Enter.
    pub fn on_key(&mut self, key: Key, typing: &Typing, history: &[String]) -> Option<String> {
        match key {
            Key::Enter => return Some(self.input.value().trim().to_owned()),
            Key::Tab | Key::BackTab => {
                self.complete(key == Key::Tab, typing);
                return None;
            }
            Key::Up | Key::Down => {
                self.recalled = self
                    .recalled
                    .saturating_add_signed(if key == Key::Up { 1 } else { -1 })
                    .min(history.len());
                self.input = Editor::holding(
                    history.get(history.len() - self.recalled).map_or("", String::as_str),
                );
            }
            key => self.input.on_key(key, false),
        }
        self.cycle = None;
        None
    }

    fn complete(&mut self, forward: bool, typing: &Typing) {
        let words = self.completions(typing);
        let Some(last) = words.len().checked_sub(1) else { return };
        let (typed, place) = match self.cycle.take() {
            Some((typed, place)) => (typed, (place + if forward { 1 } else { last }) % words.len()),
            None => (self.input.value().to_owned(), if forward { 0 } else { last }),
        };
        let ending = if last == 0 { " " } else { "" };
        self.input = Editor::holding(&format!("{}{}{ending}", last_word(&typed).0, words[place]));
        self.cycle = (last > 0).then_some((typed, place));
    }
}

fn candidates(before: &str, typing: &Typing) -> Vec<String> {
    let scene = &typing.scene;
    let creatures = || {
        scene.ids().map(|id| refer(scene, &[id])).chain(["party", "foes", "all"].map(str::to_owned))
    };
    if before.ends_with(',') {
        return creatures().collect();
    }
    let Ok(call) = scene.ruleset.call(before) else {
        // The next word of any verb that starts with the words so far.
        let verbs = scene.ruleset.commands().iter().map(|command| command.syntax.verb);
        let verbs = verbs.chain(history_commands().map(|syntax| syntax.verb));
        let mut words: Vec<_> = verbs
            .filter_map(|verb| verb.strip_prefix(before.trim_start())?.split(' ').next())
            .collect();
        words.sort_unstable();
        return words.into_iter().map(str::to_owned).collect();
    };
    let next = expected(&call.handler.syntax, call.words, scene, scene.base().round(scene));
    let spelt = |name: String| if name.contains([' ', ',']) { quote(&name) } else { name };
    let of_kind = |kind| match kind {
        Kind::Creature
        | Kind::AnyCreature
        | Kind::Creatures
        | Kind::AnyCreatures
        | Kind::Owners => creatures().collect(),
        Kind::Name(kind) | Kind::Names(kind) => {
            scene.names(kind).into_iter().map(|name| spelt(spoken(typing, kind, name))).collect()
        }
        Kind::Choice(words) => words.iter().map(|word| word.to_string()).collect(),
        Kind::Verdict => vec!["pass".to_owned(), "fail".to_owned()],
        _ => Vec::new(),
    };
    let keywords = next.keywords.into_iter().map(str::to_owned);
    keywords.chain(next.kinds.into_iter().flat_map(of_kind)).collect()
}
