//! The games that are measured, made by scripts in a folder on the same disk as the build.

use std::fmt::Write;
use std::process::Command;

use portable_pty::CommandBuilder;

use crate::terminal::Running;

const TACTUS: &str = env!("CARGO_BIN_EXE_tactus");

pub struct Games(tempfile::TempDir);

pub enum Settings {
    Default,
    /// A forecast draws frames of its own, which would be taken for those of keys.
    NoForecast,
}

/// Four heroes and some foes in a fight, each with something on the timeline.
fn fight(ruleset: &str, creatures: usize) -> String {
    let mut script = String::new();
    for hero in ["Aliena", "Balthazar", "Calliope", "Demilio"] {
        writeln!(script, "add {hero} party hp 900000 flux 10 athletics 14 cunning 11").unwrap();
    }
    writeln!(
        script,
        "add Raider x{} hp 900000 athletics 12\neffect all Blessed for 300d\nfight",
        creatures - 4
    )
    .unwrap();
    if ruleset == "virtuose" {
        script += "act party Sword 900000 on raider1 damage 1d8\nact foes Axe 900000 on aliena damage 1d6\n";
    }
    script
}

/// A campaign's worth of small steps.
fn campaign(ruleset: &str, lines: usize) -> String {
    let passing = if matches!(ruleset, "5e" | "essence") { "next" } else { "tick" };
    let steps = [
        "damage raider2 2d6",
        passing,
        "heal raider2 7",
        "effect balthazar Shaken for 20",
        "roll 1d20+3",
    ];
    fight(ruleset, 12)
        + &steps.iter().cycle().take(lines).map(|step| format!("{step}\n")).collect::<String>()
}

/// The whole of one second or round, in which every creature does something.
fn crowded_round(ruleset: &str, creatures: usize) -> String {
    let played = match ruleset {
        "virtuose" => {
            let blows = "resolve\n".repeat(creatures - 4);
            format!("act foes Jab 1 on aliena damage 1d6\ntick\n{blows}")
        }
        "espri" => "effect all Burning every 1 damage 1d4\ntick\n".to_owned(),
        _ => "next\n".repeat(creatures),
    };
    fight(ruleset, creatures) + &played
}

impl Games {
    pub fn new() -> Self {
        let games = Self(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        games.set(Settings::NoForecast);
        games
    }

    pub fn set(&self, settings: Settings) {
        let text = match settings {
            Settings::Default => "()",
            Settings::NoForecast => "(hide_forecast: true)",
        };
        std::fs::write(self.0.path().join("config.ron"), text).unwrap();
    }

    pub fn tactus(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(TACTUS);
        command.args(arguments).env("TACTUS_HOME", self.0.path()).current_dir(self.0.path());
        command
    }

    /// Plays the script of this name into a new game of the same name.
    pub fn script(&self, ruleset: &str, name: &str) -> Command {
        let save = format!("saves/{name}.ron");
        for old in
            [save.clone(), format!("saves/.{name}.ron.cache"), format!("saves/.{name}.ron.lock")]
        {
            let _ = std::fs::remove_file(self.0.path().join(old));
        }
        self.tactus(&["run", name, "--save", &save, "--rules", ruleset, "--seed", "1"])
    }

    pub fn play(&self, ruleset: &str, name: &str, script: String) {
        std::fs::write(self.0.path().join(name), script).unwrap();
        let output = self.script(ruleset, name).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }

    pub fn make_small(&self, ruleset: &str) {
        self.play(ruleset, "small", fight(ruleset, 12));
    }

    pub fn make(&self, ruleset: &str) {
        self.make_small(ruleset);
        self.play(ruleset, "crowd", fight(ruleset, 500));
        self.play(ruleset, "troop", crowded_round(ruleset, 200));
        self.play(ruleset, "army", crowded_round(ruleset, 2_000));
        self.play(ruleset, "short", campaign(ruleset, 10_000));
        self.play(ruleset, "long", campaign(ruleset, 100_000));
    }

    pub fn stock_library(&self, count: usize) {
        let kinds = [
            "Goblin",
            "Ogre",
            "Loup",
            "Géant",
            "Dragon",
            "Bandit",
            "Spectre",
            "Golem",
            "Hobgoblin",
            "Wyvern",
        ];
        let homes =
            ["of the marsh", "des bois", "chieftain", "of Blackgate", "scout", "élite", "elder"];
        let row = |place: usize| {
            format!("{} {} {place}b,{},12\n", kinds[place % 10], homes[place % 7], 5 + place % 90)
        };
        std::fs::write(
            self.0.path().join("many.csv"),
            format!("name,hp,cunning\n{}", (0..count).map(row).collect::<String>()),
        )
        .unwrap();
        assert!(self.tactus(&["import", "many.csv"]).output().unwrap().status.success());
    }

    pub fn open(&self, name: &str) -> Running {
        self.open_with(&[name])
    }

    /// With the pane of the phones open.
    pub fn serve(&self, name: &str) -> Running {
        self.open_with(&[name, "--serve", "127.0.0.1:0"])
    }

    fn open_with(&self, arguments: &[&str]) -> Running {
        let mut command = CommandBuilder::new(TACTUS);
        command.args(["open", "--lang", "en"]);
        command.args(arguments);
        command.env("TACTUS_HOME", self.0.path());
        Running::start(command)
    }
}
