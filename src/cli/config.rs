//! `config`: commented starting files for the settings and the house rules.

use std::fmt::Write;

use super::{Context, print};
use crate::assets;
use crate::command::closest;
use crate::message::{Message, msg};
use crate::rules::Ruleset;
use crate::store::{repeated_keys_in, shown};
use crate::tui;

/// Prints the settings, or the house rules of the rules with this id. Mistakes in the GM's present
/// settings are told too.
pub fn config(rules: Option<&str>, context: &Context) -> Result<(), Message> {
    let Some(id) = rules else {
        print(&settings(context))?;
        let repeated = repeated_keys_in(&context.home.settings(), &context.settings.source);
        repeated.iter().for_each(|notice| context.warn(notice));
        let faults = Ruleset::ALL
            .iter()
            .filter_map(|&ruleset| tui::keymap(ruleset, &context.settings).err());
        let path = shown(&context.home.settings());
        let of_keys =
            faults.map(|cause| msg!("error-keys", path = path.clone(), cause = cause)).next();
        return context.settings_fault.clone().or(of_keys).map_or(Ok(()), Err);
    };
    let file = |id: &str| assets::text(&format!("{id}/house.ron"));
    let Some(defaults) = file(id) else {
        let ids = Ruleset::ALL.iter().flat_map(|ruleset| ruleset.rules()).map(|rules| rules.id());
        let ids: std::collections::BTreeSet<_> = ids.filter(|id| file(id).is_some()).collect();
        return Err(msg!("error-no-house-rules", name = id, near = closest(id, ids)));
    };
    let path = context.home.config.join("house").join(format!("{id}.ron"));
    print(&format!(
        "// {}\n{defaults}",
        context.text.say(&msg!("config-house", path = shown(&path)))
    ))
}

fn settings(context: &Context) -> String {
    let text = &context.text;
    let mut file = format!(
        "// {}\n(\n",
        text.say(&msg!("config-top", path = shown(&context.home.settings())))
    );
    let fields = [
        (msg!("config-language"), "language: en"),
        (msg!("config-theme"), "theme: Auto"),
        (msg!("config-real-dice"), "real_dice: Party"),
        (msg!("config-foes"), "foes_play_themselves: false"),
        (msg!("config-confirm-players"), "confirm_players: false"),
        (msg!("config-called-first"), "called_first: Damage"),
        (msg!("config-past-idle"), "clock_runs_past_idle: false"),
        (msg!("config-french-keyboard"), "french_keyboard: false"),
    ];
    for (comment, field) in fields {
        let _ = write!(file, "    // {}\n    // {field},\n\n", text.say(&comment));
    }
    let _ = write!(file, "    // {}\n    keys: {{\n", text.word("config-keys"));
    let mut listed = Vec::new();
    for (id, keys) in Ruleset::ALL.iter().flat_map(|&ruleset| tui::bindings(ruleset)) {
        if !listed.contains(&id) {
            listed.push(id);
            let help = text.attribute(&msg!(format!("job-{id}")), "help").unwrap_or_default();
            let _ = writeln!(file, "        // {:<32} // {help}", format!("{id:?}: {keys:?},"));
        }
    }
    file + "    },\n)\n"
}
