//! Programs that were written against the library at commit 723fee0. Nothing here may change.

use std::io::Write;
use std::time::Duration;

use plytree::{
    Algorithm, Board, Bound, Cell, Cut, CutRule, Error, ErrorKind, Evaluator, Formula, Game, Grid,
    HeapGame, HeapMove, Heaps, Lang, LineGame, Node, Order, Outcome, Position, Preset, Returns,
    Role, RootWindow, Round, Score, Settings, Side, Stats, Status, Summary, Symmetry, Trace, Tree,
    TreeMove, TreeState, View, Watch, Working, Zero, render,
};

#[test]
fn the_follow_up_question_is_solved_and_written_in_every_format() -> Result<(), Error> {
    let game = LineGame::tic_tac_toe();
    let (evaluation, board) = (Formula::new("galo", &game)?, game.board(".../.X./...")?);
    let mut settings = Settings::preset(Preset::Galo);
    (settings.depth, settings.algorithm) = (Some(2), Algorithm::AlphaBeta);
    let trace = Position::new(game, evaluation, board).search(&settings)?;
    assert_eq!(trace.summary().value, Score::from(12));
    assert_eq!(trace.strategy().iter().map(Node::id).collect::<Vec<_>>(), [1, 2, 9]);

    type Writer = fn(&Trace, &render::Options, &mut dyn Write) -> Result<(), Error>;
    let writers: [(Writer, &str); 8] = [
        (render::table, "MIN"),
        (render::markdown, "|"),
        (render::csv, "id,parent"),
        (render::json, "\"schema\": 1"),
        (render::dot, "digraph"),
        (render::svg, "<svg"),
        (render::png, "PNG"),
        (render::pdf, "%PDF"),
    ];
    let mut options = render::Options::default();
    (options.lang, options.color, options.ascii, options.compact) = (Lang::Pt, false, true, false);
    for (write, sign) in writers {
        let mut bytes = Vec::new();
        write(&trace, &options, &mut bytes)?;
        assert!(String::from_utf8_lossy(&bytes).contains(sign), "{sign}");
    }
    Ok(())
}

/// Russell and Norvig's tree, in which C's first leaf cuts the other two.
#[test]
fn every_setting_and_every_part_of_a_result_has_its_type() -> Result<(), Error> {
    let mut settings = Settings::default();
    (settings.depth, settings.deepen, settings.algorithm) = (None, false, Algorithm::AlphaBeta);
    (settings.symmetry, settings.transpositions, settings.order) = (false, false, Order::Left);
    (settings.cut, settings.returns, settings.deep_cuts) = (CutRule::Equal, Returns::Soft, true);
    settings.window = RootWindow::Between(Score::NEG_INFINITY, Score::INFINITY);
    (settings.leaf_range, settings.win) = (None::<(Score, Score)>, None::<Score>);
    (settings.quickest, settings.max_nodes) = (false, 100usize);
    settings.watch = Watch::default().with_time_limit(Duration::from_secs(3600));
    let position = Position::of_tree("[[3,12,8],[2,4,6],[14,5,2]]".parse::<Tree>()?);
    let trace = position.search(&settings)?;

    let Summary { value, bound, best_move, tied_moves, stats, rounds, .. } =
        position.summarize(&settings)?;
    let Stats { leaves, repeats, .. } = stats;
    assert_eq!((value.to_i64(), bound, best_move), (Some(3), Bound::Exact, Some("B".to_owned())));
    assert_eq!((tied_moves, rounds), (Vec::<String>::new(), Vec::<Round>::new()));
    assert_eq!((leaves, repeats, stats.by_ply), (7u64, 0u64, vec![1u64, 3, 7]));
    assert_eq!((stats.nodes, stats.cuts), (11u64, 1u64));

    let node: Node = trace.root().children()[1];
    assert_eq!((node.path(), node.ply(), node.expansion()), (vec![1usize], 1usize, Some(3usize)));
    assert_eq!((node.view(), node.move_name()), (View::Name("C".into()), Some("C".to_owned())));
    assert_eq!((node.value(), node.bound()), (Some(Score::from(2)), Some(Bound::Upper)));
    assert_eq!((node.alpha(), node.beta()), (Some(Score::from(3)), Some(Score::INFINITY)));
    assert_eq!((node.status(), node.position().role()), (Status::Inner, Role::Min));
    assert!(node.same_as().is_none() && node.parent().map(|parent| parent.id()) == Some(1));
    assert_eq!((trace.nodes().len(), trace.node(1).map(|root| root.ply())), (11, Some(0)));
    // These three enums and `Side` may be matched in full.
    let (Role::Max | Role::Min | Role::Chance) = node.role();
    let (Bound::Exact | Bound::Upper | Bound::Lower) = bound;
    let (Cut::Alpha | Cut::Beta) = node.cut().unwrap();
    let (Side::Max | Side::Min) = node.role().side().unwrap().opponent();
    assert_eq!(Error::custom("no").kind(), ErrorKind::Input);
    Ok(())
}

/// A coin pays 1 or 4. Its game and its evaluation have all the methods that there were.
struct Coin;

impl Game for Coin {
    type State = Option<i64>;
    type Move = i64;

    fn name(&self) -> String {
        "coin".into()
    }
    fn start(&self) -> Option<i64> {
        None
    }
    fn role(&self, _: &Option<i64>) -> Role {
        Role::Chance
    }
    fn outcome(&self, state: &Option<i64>) -> Option<Outcome> {
        state.map(|pay| Outcome::Payoff(Score::from(pay)))
    }
    fn moves(&self, _: &Option<i64>, moves: &mut Vec<i64>) {
        moves.extend([1, 4]);
    }
    fn play(&self, _: &Option<i64>, chosen: i64) -> Option<i64> {
        Some(chosen)
    }
    fn view(&self, _: &Option<i64>) -> View {
        View::Grid(Grid::new(1, [Some(Side::Max)]).with_winning_cells([0]))
    }
    fn move_name(&self, _: &Option<i64>, chosen: i64) -> String {
        chosen.to_string()
    }
    fn odds(&self, _: &Option<i64>, _: i64) -> Option<Score> {
        Score::ONE.checked_div(&Score::from(2))
    }
    fn canonical(&self, _: &Option<i64>) -> Option<Option<i64>> {
        None
    }
    fn symmetry(&self, _: &Option<i64>, _: &Option<i64>) -> Option<Symmetry> {
        None
    }
    fn longest_game(&self, _: &Option<i64>) -> Option<usize> {
        Some(1)
    }
    fn has_payoffs(&self) -> bool {
        true
    }
}

impl Evaluator<Coin> for Coin {
    fn name(&self) -> String {
        "nothing".into()
    }
    fn estimate(&self, _: &Coin, _: &Option<i64>) -> Result<Score, Error> {
        Ok(Score::ZERO)
    }
    fn reach(&self) -> Option<Score> {
        Some(Score::ZERO)
    }
    fn working(&self, _: &Coin, _: &Option<i64>) -> Option<Working> {
        Some(Working::new("0"))
    }
}

#[test]
fn games_of_ones_own_and_those_supplied_are_searched() -> Result<(), Error> {
    let value = |position: Position| position.summarize(&Settings::default()).map(|it| it.value);
    assert_eq!(value(Position::start(Coin, Coin))?.to_f64(), 2.5);
    // Bouton: the mover loses at 1,2,3 and at a multiple of four, and wins misère Nim at 1,1.
    let games =
        [HeapGame::nim(&[1, 2, 3])?, HeapGame::subtract(8, 3)?, HeapGame::nim(&[1, 1])?.misere()];
    for (game, expected) in games.into_iter().zip([-1000, -1000, 1000]) {
        assert_eq!(value(Position::start(game, Zero))?, Score::from(expected));
    }

    fn first<G: Game>(game: &G) -> (G::State, G::Move) {
        let mut moves = Vec::new();
        game.moves(&game.start(), &mut moves);
        (game.play(&game.start(), moves[0]), moves[0])
    }
    let (board, cell): (Board, Cell) = first(&LineGame::mnk(4, 3, 3)?.misere());
    assert_eq!((cell.index(), board.marks(Side::Max), board.mover().mark()), (0, 1u64, 'O'));
    let (heaps, _): (Heaps, HeapMove) = first(&HeapGame::grundy(&[3])?);
    assert_eq!(heaps.sizes().iter().sum::<u32>(), 3);
    let _: (TreeState, TreeMove) = first(&"[1,2]".parse::<Tree>()?);
    assert!(LineGame::connect(9, 9, 4).unwrap_err().describe(Lang::En).contains("64"));
    Ok(())
}
