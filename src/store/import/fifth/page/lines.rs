//! The lines of a printed stat block, and what each one is.

use crate::command::fold;
use crate::store::import::fifth::filling::Part;
use crate::store::import::markup::plain;
use crate::store::import::tidy;

/// A line that is not blank, without its markup.
pub struct Line {
    /// In the file, from 1.
    pub number: usize,
    pub text: String,
    /// In Markdown, its level as a heading.
    pub heading: Option<usize>,
    /// In Markdown, the words in bold that it starts with.
    pub bold: Option<String>,
    pub is_quoted: bool,
    pub is_bulleted: bool,
    pub follows_gap: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    Armour,
    HitPoints,
    Initiative,
    Speed,
    Saves,
    Skills,
    Vulnerabilities,
    Resistances,
    Immunities,
    ConditionImmunities,
    Senses,
    Languages,
    Challenge,
    Size,
    Kind,
    Gear,
    /// Nothing that a fight needs.
    Other,
}

/// As `fold` leaves them, less apostrophes. `Resistances` is French too.
const LABELS: [(Label, &str); 17] = [
    (Label::Armour, "armorclass armourclass ac classedarmure ca"),
    (Label::HitPoints, "hitpoints hp pointsdevie pv pdv"),
    (Label::Initiative, "initiative"),
    (Label::Speed, "speed vitesse vitessededeplacement vd"),
    (Label::Saves, "savingthrows saves jetsdesauvegarde jetdesauvegarde sauvegardes jds"),
    (Label::Skills, "skills competences competence"),
    (
        Label::Vulnerabilities,
        "damagevulnerabilities damagevulnerability vulnerabilities vulnerabilites vulnerabilite vulnerabilitesauxdegats vulnerabiliteauxdegats vulnerabilites(degats)",
    ),
    (
        Label::Resistances,
        "damageresistances damageresistance resistances resistance resistancesauxdegats resistanceauxdegats resistances(degats)",
    ),
    (
        Label::Immunities,
        "damageimmunities damageimmunity immunities immunites immunite immunitesauxdegats immuniteauxdegats immunitecontrelesdegats immunitecontrelesdegatsde immunitescontrelesdegats immunites(degats)",
    ),
    (
        Label::ConditionImmunities,
        "conditionimmunities conditionimmunity immunitesauxetats immuniteauxetats immunitesauxconditions immuniteauxconditions immunitecontreletat immunitealetat immunitesaletat immunitecontrelesetats immunitescontrelesetats immunites(etats)",
    ),
    (Label::Senses, "senses sens"),
    (Label::Languages, "languages language langues langue"),
    (Label::Challenge, "challenge challengerating cr fp facteurdepuissance puissance dangerosite"),
    (Label::Size, "size taille"),
    (Label::Kind, "type"),
    (Label::Gear, "gear equipement"),
    (
        Label::Other,
        "proficiencybonus proficiency pb bonusdemaitrise alignment alignement xp px habitat treasure tresor source",
    ),
];

/// Mythic actions and regional effects are only read out.
const SECTIONS: [(Part, &str); 6] = [
    (
        Part::Traits,
        "traits specialtraits specialabilities features capacites aptitudes mythicactions actionsmythiques regionaleffects",
    ),
    (Part::Lair, "lairactions actionsderepaire actionsdantre"),
    (Part::Actions, "actions action"),
    (Part::BonusActions, "bonusactions bonusaction actionsbonus actionbonus"),
    (Part::Reactions, "reactions reaction"),
    (Part::Legendary, "legendaryactions actionslegendaires"),
];

const SIZES: [&str; 6] = ["tiny", "small", "medium", "large", "huge", "gargantuan"];

pub fn lines(text: &str) -> Vec<Line> {
    let mut lines = Vec::<Line>::new();
    let mut follows_gap = true;
    let mut numbered = text.lines().zip(1..).peekable();
    // A note's properties are not print. Homebrewery's rule is `___`, or has no key below it.
    let has_properties =
        text.starts_with("---\n") && text.lines().nth(1).is_some_and(|line| line.contains(':'));
    if has_properties && text[3..].contains("\n---") {
        numbered.next();
        numbered.find(|(line, _)| line.starts_with("---"));
    }
    for (raw, number) in numbered {
        let bare = raw.trim_start_matches(|c: char| c == '>' || c.is_whitespace());
        let bullets = ["- ", "* ", "+ ", "• "];
        let item = bullets.iter().find_map(|bullet| bare.strip_prefix(bullet));
        let is_bulleted = item.is_some();
        let bare = item.unwrap_or(bare);
        let title = bare.trim_start_matches('#');
        let heading = Some(bare.len() - title.len()).filter(|&level| level > 0);
        // A callout starts with its kind: `[!info] Title`.
        let title = title
            .strip_prefix("[!")
            .and_then(|own| own.split_once(']'))
            .map_or(title, |own| own.1.trim_start_matches(['+', '-']));
        let is_frame =
            ["{{", "}}", "\\page", "\\column", "```"].iter().any(|own| bare.starts_with(own));
        let text = tidy(&plain(title).replace("::", " "));
        if is_frame || !text.contains(char::is_alphanumeric) {
            follows_gap = true;
            continue;
        }
        if let Some(last) =
            lines.last_mut().filter(|last| !follows_gap && last.is_cut_in_brackets())
        {
            last.text = format!("{} {text}", last.text);
            continue;
        }
        let is_quoted = raw.trim_start().starts_with('>');
        lines.push(Line {
            number,
            text,
            heading,
            bold: bold(title),
            is_quoted,
            is_bulleted,
            follows_gap,
        });
        follows_gap = false;
    }
    lines
}

fn bold(line: &str) -> Option<String> {
    let line = line.trim_start().replace("<strong>", "**").replace("</strong>", "**");
    let inside = line.trim_start_matches(['*', '_']);
    let marks = &line[..line.len() - inside.len()];
    let mark = ["**", "__"].into_iter().find(|mark| marks.contains(mark))?;
    Some(tidy(&plain(inside.split_once(mark)?.0)))
}

fn found<T: Copy>(table: &[(T, &str)], words: &str) -> Option<T> {
    let key = fold(words).replace(['\'', ':', '.'], "");
    table.iter().find(|(_, all)| all.split(' ').any(|own| own == key)).map(|&(found, _)| found)
}

impl Label {
    pub fn of(words: &str) -> Option<Self> {
        found(&LABELS, words)
    }

    /// The longest label that a text starts with, and its value.
    pub fn starting(text: &str) -> Option<(Self, &str)> {
        const LONGEST: usize = 40;
        let text = text.trim_start_matches(['|', ' ']);
        if !text.starts_with(char::is_uppercase) {
            return None;
        }
        let near = &text[..text.floor_char_boundary(LONGEST)];
        let is_end = |c: char| c.is_ascii_digit() || " :|+".contains(c);
        let ends = near.match_indices(is_end).map(|(at, _)| at).chain([near.len()]);
        // A minus sign is no part of a label, though `fold` would drop it.
        let ends = ends
            .filter(|&end| text[..end].ends_with(|c: char| c.is_alphabetic() || ").".contains(c)));
        let (label, end) = ends.rev().find_map(|end| Some((Self::of(&text[..end])?, end)))?;
        Some((label, text[end..].trim_start_matches('.').trim_matches([' ', ':', '|'])))
    }

    /// Whether its value is a figure, so that it can be told in the middle of a line.
    pub fn takes_figure(self) -> bool {
        matches!(
            self,
            Self::Armour | Self::HitPoints | Self::Initiative | Self::Speed | Self::Challenge
        )
    }
}

impl Line {
    /// A long name may end on the next line: `Bite (Bat or Vampire`, then `Form Only).`
    fn is_cut_in_brackets(&self) -> bool {
        self.text.len() < 80
            && self.text.starts_with(char::is_uppercase)
            && self.text.contains('(')
            && !self.text.contains([')', '.', ':'])
    }

    pub fn section(&self) -> Option<Part> {
        let is_title = self.text.len() < 40
            && self.text.starts_with(char::is_uppercase)
            && !self.text.ends_with('.');
        is_title.then(|| found(&SECTIONS, self.text.split('(').next()?)).flatten()
    }

    /// `Large beast, unaligned` or `Bête de taille G, non alignée`.
    pub fn is_kind(&self) -> bool {
        let text = self.text.to_lowercase();
        let first = text.split([' ', ',']).next().unwrap_or_default();
        let is_short = text.len() < 120 && !text.ends_with('.');
        is_short && text.contains(' ') && (SIZES.contains(&first) || text.contains(" de taille "))
    }
}
