//! What is typed in the help, read as a GM would ask: “how do I end the fight”, “healing”.

use crate::command::fold;
use crate::message::msg;
use crate::text::Text;

const MOST_WORDS: usize = 8;

/// Without its ending, a shorter word would be found everywhere.
const SHORTEST_STEM: usize = 4;

pub struct Search<'a> {
    text: &'a Text,
    /// Each word that matters, folded and without its ending.
    stems: Vec<String>,
    /// How many of them an entry must have.
    needed: usize,
}

impl<'a> Search<'a> {
    pub fn new(typed: &str, text: &'a Text) -> Self {
        let fillers = words(&text.word("help-fillers"));
        let endings = words(&text.word("help-endings"));
        let mut sought = words(typed);
        if sought.iter().any(|word| !fillers.contains(word)) {
            sought.retain(|word| !fillers.contains(word));
        }
        let stems: Vec<_> =
            sought.iter().take(MOST_WORDS).map(|word| stem(word, &endings).to_owned()).collect();
        Self { text, needed: stems.len(), stems }
    }

    pub fn is_blank(&self) -> bool {
        self.stems.is_empty()
    }

    /// Makes do with one word fewer. Tells whether it could.
    pub fn loosen(&mut self) -> bool {
        let can = self.needed > 1;
        self.needed -= usize::from(can);
        can
    }

    pub fn finds(&self, entry: &str) -> bool {
        if self.is_blank() {
            return true;
        }
        let own = words(entry);
        let is_there = |stem: &&String| own.iter().any(|word| word.contains(stem.as_str()));
        self.stems.iter().filter(is_there).count() >= self.needed
    }

    /// Also looks in the other words for a job or a command, which `help-other-words` lists.
    pub fn finds_named(&self, name: &str, entry: &str) -> bool {
        if self.is_blank() {
            return true;
        }
        let others = self.text.attribute(&msg!("help-other-words"), name).unwrap_or_default();
        self.finds(&format!("{entry} {others}"))
    }
}

fn words(text: &str) -> Vec<String> {
    let parts = text.split(|c: char| c.is_whitespace() || c == '\'' || c == '’');
    parts.map(fold).filter(|word| !word.is_empty()).collect()
}

fn stem<'a>(word: &'a str, endings: &[String]) -> &'a str {
    let mut stems = endings.iter().filter_map(|ending| word.strip_suffix(ending.as_str()));
    stems.find(|stem| stem.chars().count() >= SHORTEST_STEM).unwrap_or(word)
}
