use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::keys::{Flow, Session};
use super::panes::draw;
use crate::base::dice::Dice;
use crate::show::Options;
use crate::{Algorithm, CutRule, Formula, LineGame, Order, Position, Preset, Returns, Settings};

fn session(position: &Position, settings: Settings) -> Session {
    Session::new(
        crate::show::stepping::Stepping::new(
            position.search(&settings).unwrap(),
            settings,
            crate::Lang::En,
        ),
        Options::default().style(),
    )
}

fn exercise() -> Session {
    let game = LineGame::tic_tac_toe();
    let position = Position::start(game.clone(), Formula::new("galo", &game).unwrap());
    session(
        &position,
        Settings {
            depth: Some(2),
            algorithm: Algorithm::AlphaBeta,
            ..Settings::preset(Preset::Galo)
        },
    )
}

fn press(session: &mut Session, keys: &str) {
    for key in keys.chars() {
        assert!(
            session.press(if key == '\n' { KeyCode::Enter } else { KeyCode::Char(key) }.into())
                == Flow::Continue
        );
    }
}

fn screen(session: &Session, width: u16, height: u16) -> String {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| draw(frame, session)).unwrap();
    let rows = terminal.backend().buffer().content.chunks(width.into());
    rows.map(|row| {
        row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
    })
    .collect()
}

#[test]
fn the_screen_shows_the_cut_its_reason_and_the_keys() {
    let mut session = exercise();
    press(&mut session, "c");
    let shown = screen(&session, 80, 24);
    assert_eq!(shown, include_str!("first-cut.txt"), "{shown}");
    press(&mut session, "?");
    for line in crate::base::messages::terminal::keys_help().get(crate::Lang::En).lines() {
        assert!(screen(&session, 80, 24).contains(line), "{line}");
    }
}

#[test]
fn each_key_goes_where_it_says() {
    for (keys, step) in [
        ("nnb", 2),
        ("bb", 1),
        ("e", 23),
        ("es", 1),
        ("cc", 19),
        ("ccc", 19),
        ("eC", 19),
        ("nno", 8),
        ("nnnu", 8),
        ("g3\n", 10),
        ("g99\n", 1),
    ] {
        let mut session = exercise();
        press(&mut session, keys);
        assert_eq!(session.stepping.step(), step, "{keys:?}");
    }
    assert!(
        exercise().press(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL))
            == Flow::Interrupt
    );
}

#[test]
fn folding_hides_children_and_a_restart_asks_the_follow_up() {
    let mut session = exercise();
    press(&mut session, "ejf");
    assert!(screen(&session, 80, 24).contains("[+]") && !screen(&session, 80, 24).contains("#8"));
    press(&mut session, "g4\nre");
    assert!(screen(&session, 80, 24).contains("The root is worth 12"));
    press(&mut session, "R");
    assert_eq!(session.stepping.selected().id(), 4);
}

#[test]
fn any_size_can_be_drawn() {
    let mut session = exercise();
    press(&mut session, "c?");
    for (width, height) in [(1, 1), (39, 11), (40, 12), (41, 13), (300, 12), (40, 90)] {
        assert_eq!(screen(&session, width, height).lines().count(), usize::from(height));
    }
}

fn random_tree(dice: &mut Dice, depth: u32) -> String {
    if depth == 0 || (depth < 3 && dice.below(5) == 0) {
        return dice.below(4).to_string();
    }
    let children: Vec<_> = (0..=dice.below(3)).map(|_| random_tree(dice, depth - 1)).collect();
    format!("{}[{}]", dice.pick(&["", "", "", "chance"]), children.join(","))
}

#[test]
fn stepping_back_restores_each_screen_and_the_last_has_the_result() {
    let mut dice = Dice::new(1);
    for _ in 0..40 {
        let settings = Settings {
            algorithm: *dice.pick(&[
                Algorithm::Minimax,
                Algorithm::AlphaBeta,
                Algorithm::NegamaxAlphaBeta,
            ]),
            order: *dice.pick(&[Order::Left, Order::Right, Order::Stack, Order::Best]),
            cut: *dice.pick(&[CutRule::Equal, CutRule::Strict]),
            returns: *dice.pick(&[Returns::Soft, Returns::Bound, Returns::Clamp]),
            deep_cuts: dice.below(2) == 0,
            leaf_range: (dice.below(2) == 0).then(|| (0.into(), 3.into())),
            ..Settings::default()
        };
        let position = Position::of_tree(random_tree(&mut dice, 3).parse().unwrap());
        let value = position.summarize(&Settings::default()).unwrap().value;
        let mut session = session(&position, settings);
        let mut screens = vec![screen(&session, 100, 20)];
        while session.stepping.step() < session.stepping.last_step() {
            press(&mut session, "n");
            screens.push(screen(&session, 100, 20));
        }
        assert!(
            screens.last().unwrap().contains(&format!(" {}", value.typeset()))
                && session.stepping.selected().value() == Some(value)
        );
        for expected in screens.iter().rev() {
            assert_eq!(screen(&session, 100, 20), *expected);
            press(&mut session, "b");
        }
    }
}

#[test]
fn a_tree_that_fits_is_drawn_whole_with_what_is_skipped_struck_out() {
    let position = Position::of_tree("[[3,12,8],[2,4,6],[14,5,2]]".parse().unwrap());
    let mut session =
        session(&position, Settings { algorithm: Algorithm::AlphaBeta, ..Settings::default() });
    assert!(screen(&session, 80, 24).contains("14 5  2"));
    press(&mut session, "c");
    let manual = include_str!("../../../docs/stepping.md").replace("\r\n", "\n");
    let top: String = screen(&session, 80, 24)
        .split_inclusive('\n')
        .skip(2)
        .take(8)
        .map(|line| line.trim_matches(['│', '\n']).trim_end().to_owned() + "\n")
        .collect();
    assert!(manual.contains(&top), "{top}");

    session.style.color = true;
    let mut terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
    terminal.draw(|frame| draw(frame, &session)).unwrap();
    let looking = |modifier| {
        let cells = terminal.backend().buffer().content.iter();
        String::from_iter(
            cells.filter(|cell| cell.modifier.contains(modifier)).map(|cell| cell.symbol()),
        )
    };
    assert_eq!(looking(ratatui::style::Modifier::CROSSED_OUT), "46L5L6");
    assert!(looking(ratatui::style::Modifier::DIM).contains("▽D"));
    press(&mut session, "t");
    assert!(screen(&session, 80, 24).contains("Path from the root"));
}
