//! What is searched: its text, and a board whose cells can be tapped.

use super::action::Action;
use super::browser::Browser;
use super::fields::{OF_ONE_SEARCH, ONLY_FOR_GAMES, ONLY_FOR_TREES, POSITION};
use super::notice;
use super::widget::{Field, Shape, Square, Widget, Writer};
use crate::app::request::{Command, Link, SearchOptions, samples};
use crate::base::error::Error;
use crate::base::messages::{Count, page as say};
use crate::game::{Grid, LineGame, Side, Tree, View};
use crate::input::{self, Likeness};
use crate::search::trace::Position;

/// The text is in the page's address, and browsers limit that.
const MOST_BYTES: usize = 300_000;

fn options(link: &Link) -> Result<SearchOptions, Error> {
    match link.clone().for_command("search").request()?.command {
        Command::Search(args) => Ok(args.search),
        _ => Ok(SearchOptions::default()),
    }
}

/// The position that a link's search starts from.
pub(super) fn position(link: &Link, browser: &Browser) -> Result<Position, Error> {
    // An algorithm can say who moves where, as expectimax does.
    let kept = [&POSITION[..], &ONLY_FOR_TREES, &["algorithm"]].concat();
    let link = match link.command.as_str() {
        // A state's number depends on the whole search.
        "search" | "step" if link.has("from") => link.clone(),
        _ => link.clone().only(&kept),
    };
    Ok(options(&link)?.resolve(&browser.context())?.0)
}

/// A link to a search's position alone, if that is of a game.
pub(super) fn as_position(link: Link, browser: &Browser) -> Option<Link> {
    let position = position(&link, browser).ok()?;
    match position.view() {
        View::Name(_) => None,
        View::Grid(_) if link.has("from") => Some(with_board(link, &position)),
        _ => Some(link.without(&["from"])),
    }
}

/// The link without its position, but with its game.
pub(super) fn emptied(link: Link) -> Link {
    let sample = link.get("example").and_then(|name| samples::find(name).ok());
    let game = sample.and_then(|sample| sample.game).filter(|_| !link.has("game"));
    let link = link.without(&["example", "file", "moves", "to-move"]).without(&OF_ONE_SEARCH);
    match game {
        Some(game) => link.with("game", game),
        None => link,
    }
}

/// The link, starting from a position on a board.
pub(super) fn with_board(link: Link, position: &Position) -> Link {
    let link = emptied(link).without(&["marks", "notation"]).with("board", position.view());
    match position.game().on_board() {
        Some((game, board))
            if game.board(&position.view().to_string()).ok().as_ref() != Some(board) =>
        {
            link.with("to-move", board.mover().mark().to_ascii_lowercase())
        }
        _ => link,
    }
}

/// The link with this text, as a board or as a tree. A board that is being typed stays a board
/// unless it reads as a tree.
pub(super) fn with_text(link: Link, text: &str) -> Result<Link, Error> {
    check_size(text.len())?;
    let was_tree = is_tree(&link);
    let link = emptied(link);
    let game = options(&link.clone().only(&["game", "marks", "notation"]))?.problem.game;
    let likeness = game.named_game().map(|_| game.likeness(text));
    let is_board = match likeness.unwrap_or(Likeness::Other) {
        Likeness::Board => !link.has("branching"),
        Likeness::Numbers | Likeness::Other => {
            !was_tree
                && link.has("game")
                && !text.contains(['[', '(', '{'])
                && text.parse::<Tree>().is_err()
        }
    };
    // A depth suits one kind of game, and not the other.
    let link = if is_board == was_tree { link.without(&["depth"]) } else { link };
    // Monte Carlo's settings suit only the kind of text that they came with.
    let has_counts = link.has("playouts") && text.contains('/') && !is_board;
    let is_same_kind = has_counts || (is_board != was_tree && !link.has("playouts"));
    let link = if link.get("algorithm") == Some("mcts") && !is_same_kind {
        link.without(&["algorithm", "iterations", "explore", "credit", "playouts", "seed"])
    } else {
        link
    };
    // Brackets give a tree its own shape.
    let link = if text.contains('[') { link.without(&["branching"]) } else { link };
    Ok(if is_board {
        link.without(&ONLY_FOR_TREES).with("board", text)
    } else {
        link.without(&ONLY_FOR_GAMES).with("tree", text)
    })
}

pub(super) fn with_file(link: Link, bytes: &[u8]) -> Result<Link, Error> {
    check_size(bytes.len())?;
    with_text(link, &input::decode(bytes)?)
}

fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes > MOST_BYTES {
        Err(Error::limit(say::too_long(Count::from(MOST_BYTES))))
    } else {
        Ok(())
    }
}

/// Whether the text is leaves alone, which need a number of children to each node.
pub(super) fn has_bare_leaves(link: &Link) -> bool {
    let is_bare = |letter: char| {
        letter.is_ascii_digit() || letter.is_whitespace() || "-−+.,;|/∞".contains(letter)
    };
    link.get("tree").is_some_and(|text| !text.trim().is_empty() && text.chars().all(is_bare))
}

pub(super) fn is_tree(link: &Link) -> bool {
    let sample = link.get("example").and_then(|name| samples::find(name).ok());
    link.has("tree")
        || sample.is_some_and(|sample| {
            sample.game.is_none()
                && input::likeness(&LineGame::tic_tac_toe(), sample.text) != Likeness::Board
                && !sample.text.is_empty()
        })
}

/// A board with its marks, X's first. Play need not be able to reach it.
struct Marked {
    game: LineGame,
    marks: [u64; 2],
    mover: Option<Side>,
}

impl Marked {
    fn of(link: &Link, browser: &Browser) -> Option<Marked> {
        if is_tree(link) {
            return None;
        }
        if let Ok(position) = position(link, browser) {
            let (game, board) = position.game().on_board()?;
            let marks = Side::BOTH.map(|side| board.marks(side));
            return Some(Marked { game: game.clone(), marks, mover: Some(board.mover()) });
        }
        let given = options(&link.clone().only(&["game", "example", "marks"])).ok()?.problem.game;
        let game = given.named_game().ok()?.game().on_board()?.0.clone();
        let written = input::read_board(
            &game,
            link.get("board").unwrap_or_default(),
            &given.spelling().ok()?,
        );
        Some(Marked { marks: written.map_or([0, 0], |board| board.value.marks), game, mover: None })
    }

    fn side(&self, cell: usize) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.marks[side as usize] >> cell & 1 == 1)
    }

    fn view(&self) -> View {
        let geometry = self.game.geometry();
        View::Grid(Grid::new(
            geometry.columns,
            (0..geometry.cell_count()).map(|cell| self.side(cell)),
        ))
    }

    /// Marks an empty cell for the side whose turn it is, or empties a marked one. Where pieces
    /// fall, that is done at the top of the cell's column.
    fn tap(&mut self, tapped: usize) {
        let geometry = self.game.geometry();
        let is_marked = self.side(tapped).is_some();
        let mut column =
            (tapped % geometry.columns..geometry.cell_count()).step_by(geometry.columns);
        let cell = match (geometry.falling, is_marked) {
            (false, _) => Some(tapped),
            (true, true) => column.find(|&cell| self.side(cell).is_some()),
            (true, false) => column.rfind(|&cell| self.side(cell).is_none()),
        };
        let [xs, os] = self.marks.map(u64::count_ones);
        let fewer = if os < xs { Side::Min } else { Side::Max };
        let bit = 1 << cell.unwrap_or(tapped);
        if is_marked {
            self.marks = self.marks.map(|marks| marks & !bit);
        } else {
            self.marks[self.mover.unwrap_or(fewer) as usize] |= bit;
        }
    }
}

pub(super) fn with_cell(link: Link, cell: usize, browser: &Browser) -> Link {
    match Marked::of(&link, browser) {
        Some(mut board) if cell < board.game.geometry().cell_count() => {
            board.tap(cell);
            emptied(link).without(&["marks", "notation"]).with("board", board.view())
        }
        _ => link,
    }
}

/// The board to tap, if the link is of a game on one.
pub(super) fn board(link: &Link, browser: &Browser, write: Writer) -> Option<Widget> {
    let board = Marked::of(link, browser)?;
    let square = |cell| Square {
        name: board.game.cell_name(cell),
        mark: board.side(cell).map(Side::mark),
        is_picked: None,
        action: Some(Action::Cell { cell }),
    };
    let geometry = board.game.geometry();
    let squares = (0..geometry.cell_count()).map(square).collect();
    Some(Widget::Board { label: write.say(say::tap_cells()), columns: geometry.columns, squares })
}

/// Whether an error is in the text, and so is shown beside it.
pub(super) fn is_in_text(error: &Error) -> bool {
    matches!(error.option(), Some("tree" | "board"))
}

/// The text's field, with any error marked. `start` is the position that was searched.
pub(super) fn text(
    link: &Link,
    start: Option<View>,
    error: Option<&Error>,
    write: Writer,
) -> Widget {
    let sample = link.get("example").and_then(|name| samples::find(name).ok());
    let given = link.get("tree").or(link.get("board"));
    let text = match (given, start, sample) {
        (Some(text), ..) => text.to_owned(),
        (_, Some(board @ View::Grid(_)), _) => board.to_string(),
        (_, _, Some(sample)) => {
            let lines = sample.text.lines().filter(|line| !line.starts_with('#'));
            Vec::from_iter(lines).join("\n")
        }
        _ => String::new(),
    };
    let error = error.filter(|error| is_in_text(error));
    let mut field =
        Field::new(write.say(say::source()), &text, Action::Source { text: String::new() });
    field.placeholder = "[[3,12,8],[2,4,6],[14,5,2]]".into();
    field.error = error.map(|error| notice::in_words(error, write.0));
    let fault = error.and_then(|error| error.line_and_column()).map(|place| split_at(&text, place));
    let upload = Widget::Upload { label: write.say(say::open_file()), most: MOST_BYTES + 1 };
    Shape::Column.of([Widget::Text { field, fault }, upload])
}

/// The text before a line and a column, and the word or sign that is there.
fn split_at(text: &str, [line, column]: [usize; 2]) -> [String; 2] {
    let start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    let offset =
        text[start..].char_indices().nth(column - 1).map_or(text.len(), |(at, _)| start + at);
    let (before, rest) = text.split_at(offset);
    let word: String = rest.chars().take_while(|letter| letter.is_alphanumeric()).collect();
    let sign = rest.chars().next().filter(|&letter| letter != '\n');
    [before.into(), if word.is_empty() { String::from_iter(sign) } else { word }]
}
