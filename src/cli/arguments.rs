//! The arguments. Their help is in the messages `cli-CALL` and `cli-arg-NAME`.

use std::ffi::OsString;
use std::io::Write;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::{ContextKind, ErrorKind};
use clap::{ArgAction, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};

use crate::dice::Dice;
use crate::forecast::limits;
use crate::message::msg;
use crate::phones::Listen;
use crate::rules::Ruleset;
use crate::rules::shared::aim::Aim;
use crate::store::export::Format;
use crate::text::{Language, Text, printable};
use crate::world::Side;

#[derive(Parser)]
#[command(name = "tactus", version, disable_help_subcommand = true)]
#[command(disable_help_flag = true, disable_version_flag = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub call: Option<Call>,
    #[arg(long, global = true, hide_possible_values = true, value_name = "en|fr")]
    lang: Option<Language>,
    #[arg(short, long, global = true, action = ArgAction::Help)]
    help: Option<bool>,
    #[arg(short = 'V', long, action = ArgAction::Version)]
    version: Option<bool>,
}

#[derive(Subcommand)]
pub enum Call {
    Demo {
        #[arg(long, value_name = "R", value_parser = demo(), ignore_case = true)]
        rules: Option<(&'static str, Ruleset)>,
        #[command(flatten)]
        phones: ServeOption,
    },
    New {
        name: String,
        #[command(flatten)]
        rules: RulesOption,
        #[command(flatten)]
        phones: ServeOption,
    },
    Open {
        game: String,
        #[command(flatten)]
        phones: ServeOption,
    },
    List,
    Run(RunOptions),
    Roll(RollOptions),
    Check {
        game: String,
        #[arg(long)]
        repair: bool,
    },
    Import(ImportOptions),
    Export(ExportOptions),
    Forecast(ForecastOptions),
    Watch {
        game: String,
    },
    Config {
        #[arg(value_name = "RULES")]
        house: Option<String>,
    },
    Man,
    Completions {
        shell: clap_complete::Shell,
    },
}

#[derive(clap::Args)]
pub struct RulesOption {
    #[arg(long, value_name = "R", value_parser = ruleset(), ignore_case = true)]
    pub rules: Option<Ruleset>,
}

#[derive(clap::Args)]
pub struct ServeOption {
    #[arg(long, value_name = "ADDRESS:PORT")]
    serve: Option<Option<SocketAddr>>,
}

impl ServeOption {
    pub fn listen(&self) -> Option<Listen> {
        self.serve.map(|address| address.map_or(Listen::Anywhere, Listen::At))
    }
}

#[derive(clap::Args)]
pub struct RunOptions {
    pub script: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    #[command(flatten)]
    pub rules: RulesOption,
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct RollOptions {
    #[arg(required = true, allow_negative_numbers = true)]
    pub expr: Vec<String>,
    #[arg(long, value_name = "3,4")]
    pub dice: Option<String>,
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct ImportOptions {
    pub file: PathBuf,
    #[command(flatten)]
    pub rules: RulesOption,
    #[arg(long, value_parser = Side::ALL.map(Side::word), ignore_case = true)]
    pub side: Option<String>,
    #[arg(long)]
    pub replace: bool,
    #[arg(long)]
    pub dry_run: bool,
    #[arg(long, value_name = "HEADING")]
    pub name_column: Option<String>,
    #[arg(long, value_name = "HEADING")]
    pub hp_column: Option<String>,
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct ExportOptions {
    pub game: String,
    #[arg(long, default_value = "md", ignore_case = true)]
    pub format: Format,
    #[arg(long)]
    pub players: bool,
}

#[derive(clap::Args)]
pub struct ForecastOptions {
    pub game: String,
    #[arg(long, value_name = "NAME")]
    pub encounter: Option<String>,
    #[arg(long, value_name = "A", value_parser = aim(), ignore_case = true)]
    pub aim: Option<Aim>,
    #[arg(long, value_name = "N", default_value = "10000")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=limits::RUNS))]
    pub runs: u64,
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=limits::THREADS))]
    pub threads: Option<u64>,
    #[arg(long)]
    pub json: bool,
}

fn aim() -> impl TypedValueParser<Value = Aim> {
    let find =
        |typed: String| Aim::ALL.into_iter().find(|aim| aim.word().eq_ignore_ascii_case(&typed));
    PossibleValuesParser::new(Aim::ALL.map(Aim::word))
        .try_map(move |typed| find(typed).ok_or("no such aim"))
}

fn demo() -> impl TypedValueParser<Value = (&'static str, Ruleset)> {
    let find = |typed: String| Ruleset::demos().find(|(id, _)| id.eq_ignore_ascii_case(&typed));
    PossibleValuesParser::new(Ruleset::demos().map(|(id, _)| id))
        .try_map(move |typed| find(typed).ok_or("no such demo"))
}

fn ruleset() -> impl TypedValueParser<Value = Ruleset> {
    PossibleValuesParser::new(Ruleset::ALL.iter().map(|ruleset| ruleset.id()))
        .map(|id| Ruleset::from_id(&id).unwrap_or_default())
}

/// `--lang` is read ahead of the rest, since the help and the errors need it.
pub fn language_in(words: &[OsString]) -> Option<Language> {
    let words: Vec<_> = words.iter().filter_map(|word| word.to_str()).collect();
    let apart = words.windows(2).find(|pair| pair[0] == "--lang").map(|pair| pair[1]);
    Language::from_str(
        apart.or_else(|| words.iter().find_map(|word| word.strip_prefix("--lang=")))?,
        false,
    )
    .ok()
}

/// The arguments with their help.
pub fn command(text: &Text) -> clap::Command {
    let describe = |command: clap::Command| {
        let template = format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}", text.word("cli-usage"));
        let about = text.word(&format!("cli-{}", command.get_name()));
        let command = command
            .about(about)
            .help_template(template)
            .subcommand_help_heading(text.word("cli-calls"));
        command.mut_args(|arg| {
            let help = text.word(&format!("cli-arg-{}", arg.get_id()));
            arg.help(help).help_heading(text.word("cli-options"))
        })
    };
    describe(Arguments::command()).mut_subcommands(describe)
}

/// The man page, with each subcommand in it.
pub fn manual(text: &Text) -> String {
    let mut command = command(text);
    command.build();
    let mut page = Vec::new();
    let man = clap_mangen::Man::new(command.clone());
    let _ = man.render_title(&mut page);
    let _ = man.render_name_section(&mut page);
    let _ = man.render_synopsis_section(&mut page);
    let _ = man.render_options_section(&mut page);
    let _ = writeln!(page, ".SH {}", text.word("cli-calls").to_uppercase());
    let roff = |text: String| text.replace('-', "\\-");
    for call in command.get_subcommands_mut() {
        let usage = call.render_usage().to_string().replace("Usage: ", "");
        let about = call.get_about().map(ToString::to_string).unwrap_or_default();
        let _ = writeln!(page, ".TP\n.B {}\n{}\n.RS", roff(usage), roff(about));
        for arg in call.get_arguments().filter(|arg| !arg.is_global_set()) {
            let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
            let _ = writeln!(page, ".TP\n.I {}\n{}", roff(arg.to_string()), roff(help));
        }
        let _ = writeln!(page, ".RE");
    }
    let _ = writeln!(page, ".SH ENVIRONMENT\n{}", text.word("cli-environment"));
    String::from_utf8_lossy(&page).into_owned()
}

/// Dice that start with a minus would be read as flags, so they get a space before it.
fn shield_dice(words: &mut [OsString]) {
    for word in words.iter_mut().skip_while(|word| *word != "roll") {
        if let Some(dice) = word.to_str().filter(|word| word.starts_with('-'))
            && !dice.starts_with("--")
            && Dice::parse(dice).is_ok()
        {
            *word = format!(" {dice}").into();
        }
    }
}

/// In `open --serve NAME`, the game's name would be taken for an address, so it goes first.
fn shield_game(words: &mut [OsString]) {
    let place = words.iter().position(|word| word == "--serve");
    let next = place.and_then(|place| words.get(place + 1)?.to_str());
    let is_name = |word: &str| {
        let is_figures = word.chars().all(|c| c.is_ascii_digit() || c == '.');
        !word.starts_with('-') && !word.contains(':') && !is_figures
    };
    if let Some(place) = place.filter(|_| next.is_some_and(is_name)) {
        words.swap(place, place + 1);
    }
}

impl Arguments {
    /// On help or a mistake, it prints that and gives the exit status.
    pub fn read(mut words: Vec<OsString>, text: &Text) -> Result<Self, ExitCode> {
        shield_dice(&mut words);
        shield_game(&mut words);
        // The help is put into words only when it is to be shown.
        let fault = match Self::try_parse_from(&words) {
            Ok(arguments) => return Ok(arguments),
            Err(_) => command(text)
                .try_get_matches_from(words)
                .and_then(|found| Self::from_arg_matches(&found))
                .err(),
        };
        let Some(fault) = fault else { return Err(ExitCode::from(2)) };
        if !fault.use_stderr() {
            let _ = fault.print();
            return Err(ExitCode::SUCCESS);
        }
        let _ = writeln!(std::io::stderr(), "tactus: {}", explain(&fault, text));
        Err(ExitCode::from(2))
    }
}

fn explain(fault: &clap::Error, text: &Text) -> String {
    let part = |kind| fault.get(kind).map(|value| printable(&value.to_string()));
    let word =
        part(ContextKind::InvalidArg).or(part(ContextKind::InvalidSubcommand)).unwrap_or_default();
    let cause =
        match (fault.kind(), part(ContextKind::InvalidValue).filter(|value| !value.is_empty())) {
            (ErrorKind::MissingRequiredArgument | ErrorKind::InvalidValue, None) => {
                msg!("cli-error-missing", word = word)
            }
            (_, Some(value)) => msg!("cli-error-value", word = word, value = value),
            _ => msg!("cli-error-unexpected", word = word),
        };
    let kinds =
        [ContextKind::ValidValue, ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg];
    let near = kinds.into_iter().filter_map(part).find(|near| !near.is_empty());
    let hint = near.map_or_else(|| msg!("cli-see-help"), |near| msg!("cli-try", near = near));
    format!("{} {}", text.say(&cause), text.say(&hint))
}
