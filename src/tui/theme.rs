//! The look of each tone. Colour is never the only sign of anything.

use ratatui::style::{Color, Modifier, Style};

use crate::rules::kit::{Side, Tone};
use crate::store::settings::ThemeName;

#[derive(Clone, Copy)]
pub struct Theme {
    border: Style,
    quiet: Style,
    good: Style,
    warning: Style,
    danger: Style,
    accent: Style,
    effect: Style,
}

impl Theme {
    /// `NO_COLOR` wins over the settings.
    pub fn chosen(name: ThemeName) -> Self {
        let no_color = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        Self::named(if no_color { ThemeName::Mono } else { name })
    }

    fn named(name: ThemeName) -> Self {
        let (plain, dim) = (Style::new(), Style::new().add_modifier(Modifier::DIM));
        let colours = |quiet: Style, colours: [Color; 5]| {
            let [good, warning, danger, accent, effect] = colours.map(|colour| plain.fg(colour));
            // Some palettes hide dark grey, which a border can afford and text cannot.
            let border = plain.fg(quiet.fg.unwrap_or(Color::DarkGray));
            Self { border, quiet, good, warning, danger, accent, effect }
        };
        match name {
            ThemeName::Terminal => {
                colours(dim, [Color::Green, Color::Yellow, Color::Red, Color::Cyan, Color::Magenta])
            }
            ThemeName::Dark => {
                colours(plain.fg(Color::Indexed(244)), [114, 215, 203, 75, 176].map(Color::Indexed))
            }
            ThemeName::Light => {
                colours(plain.fg(Color::Indexed(242)), [28, 130, 160, 25, 90].map(Color::Indexed))
            }
            ThemeName::Mono => Self {
                border: dim,
                quiet: dim,
                good: plain,
                warning: plain,
                danger: plain.bold(),
                accent: plain,
                effect: plain,
            },
        }
    }

    pub fn tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => Style::new(),
            Tone::Quiet => self.quiet,
            Tone::Good => self.good,
            Tone::Warning => self.warning,
            Tone::Danger => self.danger,
            Tone::Accent => self.accent,
            Tone::Effect => self.effect,
        }
    }

    pub fn quiet(&self) -> Style {
        self.quiet
    }

    pub fn border(&self) -> Style {
        self.border
    }

    pub fn side(&self, side: Side) -> Style {
        match side {
            Side::Party => self.accent,
            Side::Foe => self.warning,
            Side::Neutral => self.good,
        }
    }

    pub fn key(&self) -> Style {
        self.accent.bold()
    }

    /// For a word that must be seen at once.
    pub fn badge(&self, tone: Tone) -> Style {
        self.tone(tone).reversed().bold()
    }
}
