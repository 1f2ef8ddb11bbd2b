//! A game between people and players.

use super::players::{Choice, Playable, Player};
use super::reports::{board_with, choice, move_names, review, solution};
use super::{Hint, Review};
use crate::base::dice::Dice;
use crate::base::error::Error;
use crate::base::limits::Watch;
use crate::base::messages::{Lang, Text, Word, analysis as say};
use crate::game::{Role, Siblings, Spelling};
use crate::show::conversation::{Conversation, Next, Shown, Turn};
use crate::show::{Object, Report, phrases};

/// The most legal moves that are listed.
const MOST_LISTED: usize = 40;

pub(crate) struct Play<'a, G: Playable> {
    game: &'a G,
    start: G::State,
    state: G::State,
    history: Vec<Played<G>>,
    /// X and O; `None` is a person.
    seats: [Option<Player<G>>; 2],
    has_begun: bool,
    dice: Dice,
    spelling: Spelling,
    watch: Watch,
    lang: Lang,
}

struct Played<G: Playable> {
    from: G::State,
    /// The move's place among the legal ones.
    place: usize,
    /// The reasons, if a player made it.
    choice: Option<Choice>,
}

impl<'a, G: Playable> Play<'a, G> {
    pub(crate) fn new(
        game: &'a G,
        start: &G::State,
        seats: [Option<Player<G>>; 2],
        seed: u64,
        spelling: Spelling,
        watch: Watch,
        lang: Lang,
    ) -> Self {
        Play {
            game,
            start: start.clone(),
            state: start.clone(),
            history: Vec::new(),
            seats,
            has_begun: false,
            dice: Dice::new(seed),
            spelling,
            watch,
            lang,
        }
    }

    /// The game so far, with its mistakes.
    pub(crate) fn review(&self, watch: &Watch) -> Result<(Report, Object), Error> {
        let moves: Vec<_> =
            self.history.iter().map(|played| (played.from.clone(), played.place)).collect();
        let reviewed = Review::new(self.game, &moves, watch)?;
        Ok(review::describe(self.game, [&self.start, &self.state], &moves, &reviewed, self.lang))
    }

    fn opening(&self) -> Vec<Shown> {
        let mut shown = vec![Shown::Paragraph(phrases::heading(&self.game.shown(&self.start)))];
        if self.seats.iter().any(Option::is_none) {
            let [x, o] = self.seats.each_ref().map(|seat| match seat {
                Some(player) => Text::plain(&player.name),
                None => say::human(),
            });
            let on_board = self.game.on_board(&self.start).is_some();
            shown.push(Shown::Paragraph(if on_board {
                say::play_intro(x, o)
            } else {
                say::play_intro_general(x, o)
            }));
        }
        shown
    }

    /// Adds the position to what is shown.
    fn with_position(&self, mut shown: Vec<Shown>) -> Turn {
        let view = self.game.view(&self.state);
        let mut report = Report::new(self.lang);
        report.figures(match view.grid() {
            Some(_) => board_with(self.game, &self.state, |_| None),
            None => vec![crate::show::board_lines(&view, None)],
        });
        let next = self.next();
        if matches!(next, Next::Ask(_)) && self.game.on_board(&self.state).is_none() {
            let places: Vec<usize> = (0..self.game.options(&self.state).len()).collect();
            let names = move_names(self.game, &self.state, &places);
            report.paragraph(say::legal_moves(phrases::some_of(names.iter(), MOST_LISTED)));
        }
        shown.push(Shown::Report(report));
        Turn { shown, next }
    }

    fn next(&self) -> Next {
        let side = self.game.mover(&self.state);
        if self.game.outcome(&self.state).is_some() {
            Next::End
        } else if self.seats[side as usize].is_some() || self.game.role(&self.state) == Role::Chance
        {
            Next::Proceed
        } else {
            Next::Ask(say::your_move(phrases::player(side, &self.game.view(&self.state))))
        }
    }

    fn advance(&mut self, place: usize, choice: Option<Choice>) {
        let next = self.game.options(&self.state).swap_remove(place).1;
        let from = std::mem::replace(&mut self.state, next);
        self.history.push(Played { from, place, choice });
    }

    /// Takes back a person's last move and what followed it; says whether there was one.
    fn undo(&mut self) -> bool {
        let is_own = |played: &Played<G>| {
            played.choice.is_none() && self.game.role(&played.from) != Role::Chance
        };
        let Some(last) = self.history.iter().rposition(is_own) else {
            return false;
        };
        self.state = self.history[last].from.clone();
        self.history.truncate(last);
        true
    }

    fn hint(&self) -> Result<Text, Error> {
        let (game, state) = (self.game, &self.state);
        let names = |best: &[usize]| move_names(game, state, best).join(", ");
        Ok(match Hint::new(game, state, &self.watch)? {
            Hint::Solved(best, result) => {
                say::hint(names(&best), solution::in_words(result, &game.view(state)))
            }
            Hint::Estimated(best, depth) => {
                say::estimated_hint(names(&best), game.usual_evaluation(), depth)
            }
        })
    }

    /// The reasons for the last move, if a player made it.
    fn why(&self) -> Result<Shown, Error> {
        if let Some(Played { from, choice: Some(choice), .. }) = self.history.last()
            && let Some(player) = &self.seats[self.game.mover(from) as usize]
        {
            let (report, _) =
                choice::explain(self.game, from, &player.name, choice, &self.watch, self.lang)?;
            return Ok(Shown::Report(report));
        }
        Ok(Shown::Paragraph(say::nothing_to_explain()))
    }
}

impl<G: Playable> Conversation for Play<'_, G> {
    fn proceed(&mut self) -> Result<Turn, Error> {
        if !std::mem::replace(&mut self.has_begun, true) {
            return Ok(self.with_position(self.opening()));
        }
        let (game, state) = (self.game, &self.state);
        if let Some(place) = Siblings::roll(game, state, &mut self.dice) {
            let told = say::chance_gives(move_names(game, state, &[place]).concat());
            self.advance(place, None);
            return Ok(self.with_position(vec![Shown::Paragraph(told)]));
        }
        let side = game.mover(state);
        let Some(player) = &mut self.seats[side as usize] else {
            return Ok(self.with_position(Vec::new()));
        };
        player.shake(&mut self.dice);
        let choice = player.choose(game, state)?;
        let place = *self.dice.pick(&choice.moves);
        let told = say::plays(
            phrases::player(side, &game.view(state)),
            &player.name,
            move_names(game, state, &[place]).concat(),
            choice::why(game, state, &choice),
        );
        self.advance(place, Some(choice));
        Ok(self.with_position(vec![Shown::Paragraph(told)]))
    }

    fn answer(&mut self, answer: &str) -> Result<Turn, Error> {
        let reply = match answer.to_lowercase().as_str() {
            "q" => return Ok(self.quit()),
            word if Word::Undo.is(word) => {
                if self.undo() {
                    return Ok(self.with_position(Vec::new()));
                }
                Shown::Paragraph(say::nothing_to_undo())
            }
            word if word == "?" || Word::Help.is(word) => Shown::Paragraph(say::play_help()),
            word if Word::Hint.is(word) => Shown::Paragraph(self.hint()?),
            word if Word::Why.is(word) => self.why()?,
            _ => match self.game.read_choice(&self.state, &answer.replace(' ', ""), &self.spelling)
            {
                Ok(place) => {
                    self.advance(place, None);
                    return Ok(self.with_position(Vec::new()));
                }
                Err(error) => Shown::Paragraph(Text::plain(error.describe(self.lang))),
            },
        };
        Ok(Turn { shown: vec![reply], next: self.next() })
    }
}
