//! `plytree play`.

use super::{choose, with_game};
use crate::analysis::{Review, best_moves};
use crate::cli::Verdict;
use crate::cli::args::{GameArgs, Mover, PLAYERS, PlayerArgs, Tidy, keyword, seed_or_new};
use crate::cli::context::Context;
use crate::cli::dialogue::Dialogue;
use crate::error::Error;
use crate::game::Side;
use crate::input::Spelling;
use crate::messages::{Text, analysis as say};
use crate::players::{Choice, Dice, Playable, Player};
use crate::present::reports::{board_with, choice, move_names, review, solution};
use crate::present::{Report, phrases};
use crate::render::Format;

#[derive(clap::Args)]
#[command(tidied())]
#[command(after_help = format!("{PLAYERS}
During the game, type a move, or undo, hint, why or quit.
Formats of the closing review: table, markdown, csv, json

Examples:
  plytree play
  plytree play forks --as o
  plytree play random perfect --seed 7"))]
pub(in crate::cli) struct Args {
    /// Your opponent; or two players, X and O, of whom either may be `human`
    #[arg(value_name = "PLAYER", num_args = 0..=2)]
    names: Vec<String>,
    /// Your side against one player; x is also MAX on heaps
    #[arg(long = "as", value_name = "SIDE", value_parser = keyword::<Mover>(), default_value = "x")]
    seat: Mover,
    /// The seed of the players' choices [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    players: PlayerArgs,
}

pub(in crate::cli) fn run(args: &Args, context: &Context) -> Result<Verdict, Error> {
    with_game!(args.game.read(context)?, |game, state| play(&game, state, args, context))
}

struct Table<'a, G: Playable> {
    game: &'a G,
    state: G::State,
    /// Each position played from, the place of the move, and the reasons if a player made it.
    history: Vec<(G::State, usize, Option<Choice>)>,
    /// X and O; `None` is a person.
    seats: [Option<Player<G>>; 2],
    dialogue: Dialogue,
    spelling: Spelling,
    context: &'a Context,
}

fn play<G: Playable>(
    game: &G,
    state: G::State,
    args: &Args,
    context: &Context,
) -> Result<Verdict, Error> {
    let (format, watch) =
        (context.format(&Format::REPORTS)?, args.players.time_limit.watch(context));
    // Perfect play on a large board would take too long to be the default.
    let small = game.on_board(&state).is_none_or(|(lines, _)| lines.geometry().cell_count() <= 16);
    let opponent =
        args.names.first().map_or(if small { "perfect" } else { "minimax:4" }, String::as_str);
    let names = match (args.names.as_slice(), args.seat) {
        ([x, o], _) => [x.as_str(), o.as_str()],
        (_, Mover::X) => ["human", opponent],
        (_, Mover::O) => [opponent, "human"],
    };
    let spelling = args.game.spelling()?;
    let [x, o] = names.map(|name| {
        (name != "human")
            .then(|| args.players.read(name, game, &spelling, &watch, context))
            .transpose()
    });
    let mut table = Table {
        game,
        state,
        history: Vec::new(),
        seats: [x?, o?],
        dialogue: Dialogue::new(context, format),
        spelling,
        context,
    };
    let seed = seed_or_new(args.seed, context);
    let mut dice = Dice::new(seed);

    let [x, o] = table
        .seats
        .each_ref()
        .map(|seat| seat.as_ref().map_or_else(say::human, |player| Text::plain(&player.name)));
    let start = table.state.clone();
    table.dialogue.say(phrases::heading(&game.shown(&start)))?;
    if table.seats.iter().any(Option::is_none) {
        table.dialogue.say(if game.on_board(&start).is_some() {
            say::play_intro(x, o)
        } else {
            say::play_intro_heaps(x, o)
        })?;
    }
    while table.turn(&mut dice)? {}

    let moves: Vec<_> = table.history.into_iter().map(|(state, place, _)| (state, place)).collect();
    let reviewed = context.with_progress(|| Review::new(game, &moves, &watch))?;
    let (report, document) =
        review::describe(game, [&start, &table.state], &moves, &reviewed, context.lang());
    context.report(format, report, document.put("seed", seed), "mistakes")?;
    Ok(Verdict::Done)
}

impl<G: Playable> Table<'_, G> {
    /// Shows the position and takes one move or undo; says whether the game goes on.
    fn turn(&mut self, dice: &mut Dice) -> Result<bool, Error> {
        let (game, state) = (self.game, self.state.clone());
        let (side, view) = (game.mover(&state), game.view(&state));
        let mut shown = Report::new(self.context.lang());
        shown.figures(if view.grid().is_some() {
            board_with(game, &state, |_| None)
        } else {
            vec![view.to_string()]
        });
        self.dialogue.show(&shown)?;
        if game.outcome(&state).is_some() {
            return Ok(false);
        }
        let Some(player) = &mut self.seats[side as usize] else { return self.ask(side) };
        let choice = self.context.with_progress(|| player.choose(game, &state))?;
        let place = *dice.pick(&choice.moves);
        let played = move_names(game, &state, &[place]).concat();
        self.dialogue.say(say::plays(
            phrases::player(side, &view),
            &player.name,
            played,
            choice::why(game, &state, &choice),
        ))?;
        self.advance(place, Some(choice));
        Ok(true)
    }

    fn advance(&mut self, place: usize, choice: Option<Choice>) {
        let next = self.game.options(&self.state).swap_remove(place).1;
        self.history.push((std::mem::replace(&mut self.state, next), place, choice));
    }

    fn ask(&mut self, side: Side) -> Result<bool, Error> {
        let (game, view, context) = (self.game, self.game.view(&self.state), self.context);
        while let Some(answer) = self.dialogue.ask(say::your_move(phrases::player(side, &view)))? {
            let reply = match answer.to_lowercase().as_str() {
                "q" => break,
                "undo" | "u" | "desfazer" => {
                    match self.history.iter().rposition(|entry| entry.2.is_none()) {
                        Some(last) => {
                            self.state = self.history.split_off(last).swap_remove(0).0;
                            return Ok(true);
                        }
                        None => say::nothing_to_undo(),
                    }
                }
                "help" | "?" | "ajuda" => say::play_help(),
                "hint" | "dica" => {
                    match context.with_progress(|| best_moves(game, &self.state, &context.watch))? {
                        Some((result, best)) => say::hint(
                            move_names(game, &self.state, &best).join(", "),
                            solution::in_words(result, &view),
                        ),
                        None => say::too_hard(),
                    }
                }
                "why" | "porquê" | "porque" => match self.history.last() {
                    Some((state, _, Some(choice))) => {
                        let name = self.seats[side.opponent() as usize]
                            .as_ref()
                            .map_or("", |player| &player.name);
                        self.dialogue.show(
                            &choose::explain(
                                game,
                                state,
                                name,
                                choice,
                                &context.watch,
                                context.lang(),
                            )?
                            .0,
                        )?;
                        continue;
                    }
                    _ => say::nothing_to_explain(),
                },
                _ => {
                    match game.read_choice(&self.state, &answer.replace(' ', ""), &self.spelling) {
                        Ok(place) => {
                            self.advance(place, None);
                            return Ok(true);
                        }
                        Err(error) => Text::plain(error.describe(context.lang())),
                    }
                }
            };
            self.dialogue.say(reply)?;
        }
        Ok(false)
    }
}
