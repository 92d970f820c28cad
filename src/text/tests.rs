use std::collections::BTreeSet;
use std::path::Path;

use fluent_bundle::FluentResource;

use crate::assets;
use crate::command::closest;
use crate::message::{Arg, msg};
use crate::rules::Ruleset;
use crate::text::{Language, Text, term_key};

fn fluent_files(language: Language) -> impl Iterator<Item = &'static str> {
    let is_own = move |path: &Path| {
        path.extension().is_some_and(|kind| kind == "ftl")
            && path.parent().is_some_and(|folder| folder.ends_with(language.code()))
    };
    let files = assets::files_under(&assets::FILES).into_iter();
    files.filter(move |file| is_own(file.path())).map(|file| file.contents_utf8().unwrap())
}

/// Every message's key, and `key.name` for each of its attributes.
fn keys(language: Language) -> Vec<String> {
    let mut keys = Vec::new();
    let mut message = "";
    for line in fluent_files(language).flat_map(str::lines) {
        let name = line.split(" =").next().unwrap();
        if line.starts_with(|c: char| c.is_ascii_alphabetic()) {
            message = name;
            keys.push(name.to_owned());
        } else if line.trim_start().starts_with('.') && line.contains(" =") {
            keys.push(format!("{message}{}", name.trim()));
        }
    }
    keys
}

fn keys_in_source(folder: &Path, found: &mut BTreeSet<String>) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            keys_in_source(&path, found);
        } else if path.extension().is_some_and(|kind| kind == "rs")
            && !path.ends_with("text/tests.rs")
        {
            let source = std::fs::read_to_string(path).unwrap();
            let code: Vec<_> =
                source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
            let code = code.join("\n");
            let calls = ["msg!(", "refuse!(", ".word(", "log_msg!(tx,", "log_msg!(self,"]
                .into_iter()
                .flat_map(|call| code.split(call).skip(1));
            let keys =
                calls.filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next());
            found.extend(keys.map(str::to_owned));
        }
    }
}

#[test]
fn every_file_parses_and_no_key_comes_twice() {
    for language in [Language::En, Language::Fr] {
        for source in fluent_files(language) {
            let faults = FluentResource::try_new(source.to_owned()).err().map(|(_, faults)| faults);
            let near = faults
                .as_ref()
                .map(|faults| source.get(faults[0].slice.clone().unwrap_or_default()));
            assert!(faults.is_none(), "{faults:?} in {near:?}");
        }
        let mut seen = BTreeSet::new();
        let twice: Vec<_> =
            keys(language).into_iter().filter(|key| !seen.insert(key.clone())).collect();
        assert_eq!(twice, [""; 0]);
    }
}

#[test]
fn no_message_lacks_its_french_or_its_english() {
    let [english, french] =
        [Language::En, Language::Fr].map(|language| BTreeSet::from_iter(keys(language)));
    assert_eq!(english.symmetric_difference(&french).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_key_that_the_code_uses_has_a_message() {
    let mut used = BTreeSet::new();
    keys_in_source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut used);
    for ruleset in Ruleset::ALL {
        used.insert(term_key("ruleset", ruleset.id()));
        used.extend(ruleset.commands().iter().map(|command| command.help().key.into_owned()));
        used.extend(ruleset.commands().iter().map(|command| term_key("verb", command.syntax.verb)));
        used.extend(
            ruleset
                .jobs()
                .iter()
                .flat_map(|job| [format!("job-{}", job.id), format!("job-{}.help", job.id)]),
        );
    }
    used.remove("plain");
    assert_eq!(
        used.difference(&BTreeSet::from_iter(keys(Language::En))).collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn lengths_of_time_show_their_two_largest_units() {
    let text = Text::new(Language::En);
    let shown =
        [42, 60, 175, 185, 3600, 78_780, 262_800].map(|seconds| text.show(&Arg::Span(seconds)));
    assert_eq!(shown, ["42 s", "1 min", "175 s", "3 min 05", "1 h", "21 h 53", "3 d 1 h"]);
}

#[test]
fn control_characters_never_come_through() {
    let name = Arg::Who(1, "\u{1b}[2JWo\u{2}lf\u{202e}".into());
    assert_eq!(Text::new(Language::En).show(&name), "[2JWolf");
}

#[test]
fn french_has_its_decimal_comma_and_its_terms() {
    let text = Text::new(Language::Fr);
    let value = crate::number::Number::from_f64(1.5);
    assert_eq!(
        text.say(&msg!("card-stat", name = Arg::term("stat", "cunning"), value = value)),
        "Ruse 1,5"
    );
}

#[test]
fn a_gms_own_name_is_not_taken_for_a_term_of_another_game() {
    let names = [("effect", "Haste"), ("stat", "stealth"), ("stat", "cunning"), ("damage", "acid")];
    let in_french = |ruleset| {
        let text = Text::new(Language::Fr);
        text.keep_to(ruleset);
        names.map(|(kind, name)| text.show(&Arg::term(kind, name)))
    };
    assert_eq!(in_french(Ruleset::Virtuose), ["Haste", "stealth", "Ruse", "acid"]);
    assert_eq!(in_french(Ruleset::Fifth)[..3], ["Hâte", "Discrétion", "cunning"]);
}

#[test]
fn every_message_of_the_files_is_found_by_its_key() {
    for language in [Language::En, Language::Fr] {
        let text = Text::new(language);
        for key in keys(language).iter().filter(|key| !key.contains('.')) {
            assert!(text.catalogue().folder_of(key).is_some(), "{key}");
        }
        assert_eq!(text.catalogue().folder_of("pane-log"), Some("app"));
        assert_eq!(text.catalogue().folder_of("pane-lo"), None);
    }
}

#[test]
fn a_hint_suggests_nothing_when_no_name_is_known() {
    let text = Text::new(Language::En);
    let no_alarm = |known: &[&'static str]| {
        msg!("error-no-alarm", name = "dawn", near = closest("dawn", known.iter().copied()))
    };
    assert!(text.explain(&no_alarm(&["dusk"])).ends_with("Nearest: dusk."));
    assert_eq!(text.explain(&no_alarm(&[])), text.say(&no_alarm(&[])));
    let near = closest("Kick", []);
    let no_action = msg!("virtuose-error-unknown-action", who = "Tam", name = "Kick", near = near);
    assert_eq!(text.hint(&no_action).unwrap(), "Put its cost in A.P. after the name.");
}
