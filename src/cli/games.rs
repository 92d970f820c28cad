//! `list` and `check`.

use unicode_width::UnicodeWidthStr;

use super::{Context, print};
use crate::message::{Message, msg};
use crate::store::{self, save, shown};

pub fn list(context: &Context) -> Result<(), Message> {
    let Context { home, text, .. } = context;
    let rows: Vec<_> =
        home.games().iter().map(|path| store::summary(path).map(|cell| text.show(&cell))).collect();
    print(
        &(text.say(&msg!("list-folder", folder = shown(&home.saves), count = rows.len())) + "\n"),
    )?;
    let widths =
        [0, 1, 2].map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    for row in &rows {
        let padded = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("{cell}{}  ", " ".repeat(width - cell.width())));
        print(&format!("{}\n", (padded.collect::<String>() + &row[3]).trim_end()))?;
    }
    Ok(())
}

pub fn check(game: &str, repair: bool, context: &Context) -> Result<(), Message> {
    let path = context.home.game(game)?;
    let verified = save::verify(&path)?;
    let report = match (&verified.fault, repair) {
        (None, _) => msg!("check-whole", path = shown(&path), records = verified.records),
        (Some(fault), false) => return Err(fault.clone()),
        (Some(fault), true) => {
            let repaired = save::repair(&path, &verified)?;
            msg!(
                "check-repaired",
                fault = fault.clone(),
                records = verified.records,
                path = shown(&repaired)
            )
        }
    };
    print(&(context.text.say(&report) + "\n"))
}
