//! `plytree match`.

use super::{Exit, GameCommand, lists};
use crate::app::request::{self, GameOptions};
use crate::app::world::Context;
use crate::base::dice::Dice;
use crate::base::error::{Error, ErrorKind};
use crate::base::limits::Watch;
use crate::base::messages::{Count, Text, amount, command, league as say, monte_carlo};
use crate::lab::players::{Playable, Player, is_evaluation, split_player};
use crate::lab::reports::odds::{self, Contest, Manner};
use crate::lab::{self, Atlas, League, Pairing, Standing, exact_odds, sampled_odds};
use crate::show::render::Format;

const MOST_GAMES: usize = 5_000_000;

/// Those who take part, each of whom has either a player or the reason why it forfeits.
struct Field<'a, G: Playable> {
    game: &'a G,
    start: &'a G::State,
    names: Vec<String>,
    entries: Vec<Result<Player<G>, Error>>,
    /// Whether a player's failure is a forfeit, and not the end of the match.
    is_lenient: bool,
    watch: Watch,
    context: &'a Context<'a>,
}

impl GameCommand for request::Match {
    fn game(&self) -> &GameOptions {
        &self.game
    }

    fn run<G: Playable>(
        &self,
        game: &G,
        start: &G::State,
        format: Format,
        context: &Context,
    ) -> Result<Exit, Error> {
        let mut texts = self.names.clone();
        if let Some(path) = &self.entries {
            texts.extend(lists::entries(path, &self.game, self.allow_exec, context)?);
        }
        let is_lenient = self.entries.is_some() || self.openings.is_some();
        let mut reader = self.players.reader(&self.game, context)?;
        if is_lenient {
            reader = reader.with_clock();
        }
        let depth = self.depth.map(|depth| depth.0 as u32);
        let mut field = Field {
            game,
            start,
            names: texts.iter().map(|text| split_player(text).0).collect(),
            entries: texts.iter().map(|text| reader.player(text, depth, game)).collect(),
            is_lenient,
            watch: reader.watch.clone(),
            context,
        };
        field.check()?;
        if depth.is_some() && !texts.iter().any(|text| is_evaluation(split_player(text).1)) {
            context.warn(command::no_effect(Text::flag("--depth"), "match"));
        }
        let contest = match (self.openings, self.games) {
            (Some(count), _) => {
                let plies = self.plies.map(|plies| plies.0 as usize);
                field.league(count.0 as usize, plies, context.seed_or_new(self.seed))?
            }
            (None, Some(games)) => field.sample(games.0, context.seed_or_new(self.seed))?,
            (None, None) => field.exact()?,
        };
        for standing in &contest.standings {
            if let Some(error) = &standing.forfeit {
                context.warn_of(&contest.names[standing.player], error);
            }
        }
        let (report, document) = odds::describe(game, start, &contest, context.lang());
        context.report(
            format,
            report,
            document,
            if self.openings.is_some() { "standings" } else { "results" },
        )?;
        Ok(Exit::Done)
    }
}

impl<G: Playable> Field<'_, G> {
    /// Refuses a match that nobody, or not all of those who must, can play.
    fn check(&self) -> Result<(), Error> {
        let mut failures = self.entries.iter().filter_map(|entry| entry.as_ref().err());
        match failures.clone().count() {
            _ if self.entries.is_empty() => Err(Error::input(say::no_players())),
            count if self.is_lenient && count < self.entries.len() => Ok(()),
            _ => failures.next().map_or(Ok(()), |error| Err(error.clone())),
        }
    }

    fn forfeit(&mut self, player: usize, error: Error) -> Result<(), Error> {
        if error.is_stop() {
            return Err(error);
        }
        self.entries[player] = Err(error);
        self.check()
    }

    /// Every ordered pair of players, by X and then by O.
    fn pairs(&self) -> Vec<[usize; 2]> {
        let count = self.entries.len();
        (0..count).flat_map(|x| (0..count).map(move |o| [x, o])).collect()
    }

    fn can_play(&self, pair: [usize; 2]) -> bool {
        pair.iter().all(|&player| self.entries[player].is_ok())
    }

    fn contest(&self, manner: Manner, games: Option<u64>, mut pairings: Vec<Pairing>) -> Contest {
        pairings.retain(|pairing| self.can_play(pairing.players));
        let forfeits: Vec<_> =
            self.entries.iter().map(|entry| entry.as_ref().err().cloned()).collect();
        Contest {
            manner,
            standings: Standing::of_pairings(&pairings, games, &forfeits),
            pairings,
            has_program: self.entries.iter().flatten().any(|player| player.is_program),
            names: self.names.clone(),
        }
    }

    fn exact(&mut self) -> Result<Contest, Error> {
        let (game, context) = (self.game, self.context);
        if self.entries.iter_mut().flatten().any(Player::throws_dice) {
            return Err(Error::input(monte_carlo::only_sampled("--games 100, --openings 20")));
        }
        let atlas = context.with_progress(|| Atlas::new(game, self.start, &self.watch));
        let atlas = atlas.map_err(|error| {
            if error.kind() == ErrorKind::Limit { error.hint(say::try_openings()) } else { error }
        })?;
        if atlas.has_cycle() {
            return Err(Error::limit(say::no_exact_odds()).hint(say::try_openings()));
        }
        let mut choices = vec![Vec::new(); self.entries.len()];
        for (place, own) in choices.iter_mut().enumerate() {
            let Ok(player) = &mut self.entries[place] else { continue };
            match context.with_progress(|| atlas.choices(|state| player.moves(game, state))) {
                Ok(moves) => *own = moves,
                Err(error) => self.forfeit(place, error)?,
            }
        }
        let pairing = |players: [usize; 2]| {
            let shares = exact_odds(&atlas, players.map(|player| choices[player].as_slice()));
            Pairing { players, shares, different: None }
        };
        let pairs = self.pairs().into_iter().filter(|&pair| self.can_play(pair));
        let pairings = context.with_progress(|| pairs.map(pairing).collect());
        Ok(self.contest(Manner::Exact, None, pairings))
    }

    fn sample(&mut self, games: u64, seed: u64) -> Result<Contest, Error> {
        let mut pairings = Vec::new();
        for pair in self.pairs() {
            if !self.can_play(pair) {
                continue;
            }
            let position = (self.game, self.start);
            let mut asked = 0;
            let moves = |player: usize, state: &G::State, dice: &mut Dice| {
                asked = player;
                let player = self.entries[player].as_mut().map_err(|error| error.clone())?;
                player.shake(dice);
                player.moves(position.0, state)
            };
            match self.context.with_progress(|| {
                sampled_odds(position, moves, pair, games, &mut Dice::new(seed), &self.watch)
            }) {
                Ok(pairing) => pairings.push(pairing),
                Err(error) => self.forfeit(asked, error)?,
            }
        }
        let rivals =
            pairings.iter().filter(|one| one.players[0] != one.players[1] || self.names.len() == 1);
        if let Some((different, [x, o])) =
            rivals.filter_map(|one| Some((one.different?, one.players))).min()
            && (different as u64) < (games / 2).clamp(2.min(games), 500)
        {
            self.context.warn(say::few_differ(
                &self.names[x],
                &self.names[o],
                different,
                amount::games(games),
            ));
        }
        Ok(self.contest(Manner::Games { games, seed }, Some(games), pairings))
    }

    fn league(&self, count: usize, plies: Option<usize>, seed: u64) -> Result<Contest, Error> {
        let Field { game, start, watch, context, .. } = self;
        if self.entries.len() < 2 {
            return Err(Error::input(say::needs_two()));
        }
        if self.entries.len() * (self.entries.len() - 1) > MOST_GAMES / count {
            return Err(Error::limit(say::too_many_games(Count::from(MOST_GAMES))));
        }
        let is_large =
            game.on_board(start).is_some_and(|(lines, _)| lines.geometry().cell_count() > 16);
        let plies = plies.unwrap_or(if is_large { 4 } else { 2 });
        let openings = lab::openings((*game, *start), count, plies, seed, watch)?;
        match openings.len() {
            0 => return Err(Error::input(say::no_openings(amount::moves(plies)))),
            found if found < count => {
                context.note(say::few_openings(Count::from(found), amount::moves(plies)))
            }
            _ => {}
        }
        let league =
            context.with_progress(|| League::play(*game, &self.entries, &openings, seed, watch))?;
        Ok(Contest {
            manner: Manner::Openings { openings: openings.len(), plies, seed },
            names: self.names.clone(),
            pairings: league.pairings(),
            standings: Standing::of_league(&league),
            has_program: false,
        })
    }
}
