//! The screens, through a real pseudo-terminal.

use crate::Home;
use crate::pty::Pty;

#[test]
fn a_fight_from_the_first_key_to_a_resumed_save() {
    let home = Home::new();
    let mut gm = Pty::start(&home.path(""), &["new", "g"]);
    gm.sees("The party").press("Ysolde\r20\r\rTam\r20\r\r\r").sees("T Tam");
    gm.press("iwol\r\r").sees("Bite → Ysolde").press("aMace 4W\rw\r").sees("Bite lands on Ysolde");
    gm.press("24\r")
        .sees("not 24")
        .press("\r")
        .sees("DYING")
        .press("Ts\r")
        .sees("Support → Ysolde");
    gm.press("Wd20\r ").sees("Support reaches Ysolde");
    // A number that came at once would be taken for one typed ahead.
    std::thread::sleep(std::time::Duration::from_millis(700));
    gm.press("38\r").sees("Broken").press("q");
    assert_eq!(gm.ends(), 0);
    assert!(gm.is_restored());

    let mut gm = Pty::start(&home.path(""), &[]);
    gm.sees("Ysolde, Tam").press("\r").sees("0:06   PAUSED").press("u").sees("DYING").press("q");
    assert_eq!(gm.ends(), 0);
}

#[test]
fn it_survives_any_size_a_paste_and_esc_with_a_key_on_its_heels() {
    let home = Home::new();
    home.play("add Rat hp 50");
    let mut gm = Pty::start(&home.path(""), &["open", "g"]);
    gm.sees("PAUSED").resize(1, 1).press("d1\r").resize(79, 24).sees("Tactus needs").resize(80, 24);
    gm.press("\x1b[200~d40\rq\x1b[201~").sees("Pasted text");
    gm.press("h\x1bd2\r").sees("47/50");
}

#[test]
fn the_players_screen_follows_the_gm_through_a_restart() {
    let home = Home::new();
    home.play("add Rat hp 40");
    let mut players = Pty::start(&home.path(""), &["watch", "g"]);
    players.sees("unhurt");
    let mut gm = Pty::start(&home.path(""), &["open", "g"]);
    gm.sees("PAUSED").press("d25\r");
    players.sees("bloodied");
    gm.signal("KILL").ends();
    home.play("undo");
    players.sees("unhurt").press("q");
    assert_eq!(players.ends(), 0);
}
