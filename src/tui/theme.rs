//! The look of each tone. Colour is never the only sign of anything.

use ratatui::style::{Color, Modifier, Style};

use crate::rules::kit::Tone;
use crate::store::settings::ThemeName;
use crate::world::Side;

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
        let says = |variable, word| std::env::var(variable).is_ok_and(|value| value.contains(word));
        let has_256 = cfg!(windows) || says("TERM", "256") || says("COLORTERM", "truecolor");
        Self::named(match name {
            _ if no_color => ThemeName::Mono,
            ThemeName::Auto if !has_256 => ThemeName::Terminal,
            name => name,
        })
    }

    fn named(name: ThemeName) -> Self {
        let plain = Style::new();
        let dim = Style::new().add_modifier(Modifier::DIM);
        let colours = |quiet: Style, colours: [Color; 5]| {
            let [good, warning, danger, accent, effect] = colours.map(|colour| plain.fg(colour));
            // Some palettes hide dark grey, which a border can afford and text cannot.
            let border = plain.fg(quiet.fg.unwrap_or(Color::DarkGray));
            Self { border, quiet, good, warning, danger, accent, effect }
        };
        match name {
            // Middle tones, which can be read on black and on white.
            ThemeName::Auto => {
                colours(plain.fg(Color::Indexed(244)), [28, 136, 196, 32, 133].map(Color::Indexed))
            }
            // Yellow and cyan are lost on a light background.
            ThemeName::Terminal => colours(
                dim,
                [Color::Green, Color::Magenta, Color::Red, Color::LightBlue, Color::Magenta],
            ),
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
