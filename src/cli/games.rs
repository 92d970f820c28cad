//! `list` and `check`.

use unicode_width::UnicodeWidthStr;

use super::{Context, print};
use crate::message::{Message, msg};
use crate::store::save::{self, SaveFault};
use crate::store::{self, shown};

pub fn list(context: &Context) -> Result<(), Message> {
    let Context { home, text, .. } = context;
    save::rescue_notices(home, None).iter().for_each(|notice| context.warn(notice));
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
    let say = |message: &Message| print(&(context.text.say(message) + "\n"));
    let fault = match save::verify(&path) {
        Ok(records) => return say(&msg!("check-whole", path = shown(&path), records = records)),
        Err(SaveFault::Damaged(fault)) if repair => fault,
        Err(fault) => return Err(fault.into()),
    };
    let repaired =
        save::repair(&path).inspect_err(|_| context.warn(&Message::plain(fault.clone())))?;
    say(&fault)?;
    repaired.remarks.iter().try_for_each(say)?;
    let path = shown(&repaired.path);
    say(&msg!("check-salvaged", kept = repaired.kept, lost = repaired.lost, path = path))
}
