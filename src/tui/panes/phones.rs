//! The pane of the phones: the link as a QR code, who has come, and what to try if nobody does.

use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use crate::message::{Message, msg};
use crate::phones::Phones;
use crate::rules::kit::{Chip, Tone};
use crate::store::seats::Device;
use crate::tui::app::{App, Plea};
use crate::tui::keymap::Key;
use crate::tui::paint::{Styled, from_column, join, put_all, scrolled_to, wrap};
use crate::tui::prompts::{PhonesPane, Prompt};

pub fn draw(app: &App, buffer: &mut Buffer, area: Rect, pane: &PhonesPane) {
    let Some(phones) = &app.phones else { return };
    let paint = app.paint();
    Clear.render(area, buffer);
    let beside = from_column(area, draw_code(buffer, area, &phones.link()) + 1);
    let title = paint.styled(&msg!("phones-title"), Style::new().bold());
    let inner = paint.frame(buffer, beside, title, app.theme.tone(Tone::Accent));
    let wrapped = |chip: Chip| wrap(paint.chip(&chip), inner.width.into(), 0);

    let mut lines: Vec<_> = about_address(phones, pane).into_iter().flat_map(wrapped).collect();
    lines.push(Line::default());
    let confirms = msg!("phones-confirms", on = app.table.confirms_players);
    let foot = match phones.devices() {
        [] => wrapped(Tone::Plain.chip(msg!("phones-nobody"))),
        // The hints may have no room for these keys.
        _ => [confirms, msg!("phones-other-keys")]
            .map(|text| wrapped(Tone::Quiet.chip(text)))
            .concat(),
    };
    let room = usize::from(inner.height).saturating_sub(lines.len() + foot.len() + 1);
    let chosen = pane.chosen(phones.devices()).map(|device| device.code);
    let place = phones.devices().iter().position(|device| Some(device.code) == chosen);
    let first = scrolled_to(place.unwrap_or(0), phones.devices().len(), room);
    for device in phones.devices().iter().skip(first).take(room) {
        lines.push(device_line(app, phones, device, Some(device.code) == chosen));
    }
    lines.extend((!phones.devices().is_empty()).then(Line::default));
    lines.extend(foot);
    put_all(buffer, inner, &lines);
}

/// Gives its width. Where the terminal is short, the quiet border is cut, and never the code.
fn draw_code(buffer: &mut Buffer, area: Rect, link: &str) -> usize {
    const BORDER: usize = 4;
    const WHITE: Color = Color::Indexed(231);
    const BLACK: Color = Color::Indexed(16);
    let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else { return 0 };
    // The light squares are drawn, so that it still reads on a dark terminal with no colours.
    let mut renderer = code.render::<Dense1x2>();
    let text = renderer.dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let rows: Vec<_> = text.lines().collect();
    let cut = rows.len().saturating_sub(area.height.into());
    if cut > BORDER {
        return 0;
    }
    let square = |glyph: char| {
        // A font may leave a gap around a block, which the background then fills.
        let behind = if glyph == '█' { WHITE } else { BLACK };
        Span::styled(glyph.to_string(), Style::new().fg(WHITE).bg(behind))
    };
    let lines: Vec<Styled> =
        rows[cut / 2..].iter().map(|row| row.chars().map(square).collect()).collect();
    put_all(buffer, area, &lines);
    code.width() + 2 * BORDER
}

fn about_address(phones: &Phones, pane: &PhonesPane) -> Vec<Chip> {
    let ip = phones.address().ip();
    let own = pane.addresses.iter().find(|address| address.ip == ip);
    let interface = own.map_or("", |address| &address.interface);
    let others = pane.addresses.iter().filter(|other| other.ip != ip && !other.ip.is_loopback());
    let address = msg!(
        "phones-address",
        ip = ip.to_string(),
        interface = interface,
        is_named = own.is_some(),
        others = others.count()
    );
    let mut chips = vec![Tone::Plain.chip(address)];
    chips.extend(ip.is_loopback().then(|| Tone::Warning.chip(msg!("phones-loopback"))));
    chips
}

fn device_line(app: &App, phones: &Phones, device: &Device, is_chosen: bool) -> Styled {
    let paint = app.paint();
    let standing = match device.hero_in(app.state()) {
        None => Tone::Quiet.chip(msg!("phones-hero-gone")),
        Some(hero) if !device.is_admitted => {
            Tone::Warning.chip(msg!("phones-asks", replaces = app.table.is_seated(hero)))
        }
        Some(_) if phones.is_in_touch(device) => Tone::Good.chip(msg!("phones-in-touch")),
        Some(_) => Tone::Quiet.chip(msg!("phones-out-of-touch")),
    };
    let name = if is_chosen { Style::new().bold().reversed() } else { Style::new().bold() };
    join([
        Span::styled(if is_chosen { "▶ " } else { "  " }, app.theme.key()).into(),
        paint.quiet(format!("{} ", device.code)).into(),
        paint.styled(&Message::plain(&device.name), name),
        " ".into(),
        paint.chip(&standing),
    ])
}

/// What a phone asks, while a prompt may cover its row. Else how many players are in touch.
pub fn in_header(app: &App) -> Option<Styled> {
    let phones = app.phones.as_ref()?;
    let plea = match (&app.prompt, app.pleas().first()) {
        (None | Some(Prompt::Phones(_)), _) => None,
        (_, Some(Plea::Step(hero, own))) => Some((app.state().name(*hero), own.title.clone())),
        (_, Some(Plea::Seat(device))) => Some((
            device.name.as_str(),
            msg!("phones-asks", replaces = app.table.is_seated(device.hero)),
        )),
        _ => None,
    };
    if let Some((who, what)) = plea {
        return Some(app.paint().line(&msg!("header-plea", who = who, what = what), Tone::Warning));
    }
    let seated = phones.devices().iter().filter(|device| device.is_admitted);
    let all = seated.clone().count();
    let present = seated.filter(|device| phones.is_in_touch(device)).count();
    let tone = if present < all { Tone::Warning } else { Tone::Quiet };
    Some(app.paint().line(&msg!("header-phones", present = present, all = all), tone))
}

pub fn hints(app: &App, pane: &PhonesPane) -> Vec<Styled> {
    let hint = |key: Key, label| app.paint().hint(key.name(app.text.language), &label);
    let devices = app.phones.as_ref().map_or(&[][..], Phones::devices);
    let mut hints = Vec::new();
    match pane.chosen(devices) {
        Some(device) => {
            hints
                .extend((!device.is_admitted).then(|| hint(Key::Enter, msg!("phones-hint-admit"))));
            let has_several = devices.iter().filter(|own| !own.is_admitted).count() > 1;
            hints.extend(has_several.then(|| hint(Key::Char('a'), msg!("phones-hint-admit-all"))));
            hints.push(hint(Key::Char('x'), msg!("phones-hint-remove")));
        }
        None => hints.extend(devices.first().map(|_| hint(Key::Down, msg!("hint-choose")))),
    }
    hints.extend([
        hint(Key::Tab, msg!("phones-hint-address")),
        hint(Key::Char('c'), msg!("phones-hint-confirm")),
        hint(Key::Char('s'), msg!("phones-hint-stop")),
        hint(Key::Char('n'), msg!("phones-hint-renew")),
    ]);
    hints
}
