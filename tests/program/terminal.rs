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
    let arrival = "Support reaches Ysolde";
    gm.press("Wd20\r ");
    // The clock pauses if the machine stalls, as a busy one may.
    while !gm.sees_one_of(&[arrival, "was asleep"]).screen().contains(arrival) {
        gm.press(" ").sees_one_of(&[arrival, "RUNNING"]);
    }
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

/// Three foes, tagged A, B and O, in a game that is on the screen.
fn three_foes(home: &Home) -> Pty {
    home.play("add Ant hp 30\nadd Bat hp 40\nadd Ogre hp 50");
    let mut gm = Pty::start(&home.path(""), &["open", "g"]);
    gm.sees("PAUSED");
    gm
}

/// These are the bytes that tmux sends.
#[test]
fn an_esc_that_tmux_joins_to_the_next_key_still_closes_the_prompt() {
    let home = Home::new();
    let mut gm = three_foes(&home);
    gm.press("Ad\x1bOd5\r").sees("45/50");
    gm.press("Ad").sees("Damage: Ant").press("\x1bO").press("d1\r").sees("44/50");
    gm.press("d\x1b\x1a").sees("45/50");
    // Down from the last creature is the first.
    gm.press("Od\x1b\x1b[Bd2\r").sees("28/30").sees("40/40");
}

#[test]
fn unambiguous_keys_are_asked_for_understood_and_given_up() {
    let home = Home::new();
    let mut gm = three_foes(&home);
    assert_eq!(gm.keyboard_modes(), [true, true]);
    gm.press("Ad\x1b[27uOBd5\r").sees("35/40");
    gm.press("Ad\x1b[27;3;79~d7\r").sees("43/50");
    gm.press("\x1b[99;5u");
    assert_eq!(gm.ends(), 0);
    assert!(gm.is_restored());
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

#[test]
fn serve_shows_the_link_first_and_then_what_the_game_opens_on() {
    let home = Home::new();
    let mut gm = Pty::start(&home.path(""), &["new", "g", "--serve", "127.0.0.1:0"]);
    gm.sees("http://127.0.0.1:").press("\x1b").sees("The party");
    gm.press("Ysolde\r20\r\r\r").sees("Y Ysolde").press("\x03").ends();
    let mut gm = Pty::start(&home.path(""), &["open", "--serve", "127.0.0.1:0", "g"]);
    gm.sees("http://127.0.0.1:").press("\x1b").sees("Previously");
}
