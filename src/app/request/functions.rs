//! A Python function as an evaluation or as a player.

use serde_json::{Value, json};

use super::programs::Reader;
use crate::app::world::{Program, Server};
use crate::base::error::Error;
use crate::base::messages::{Text, command, own_games as say};
use crate::game::eval::{Asked, Formula};
use crate::game::remote::{Link, score_of, text_of};
use crate::game::{CountFrom, Spelling, View};
use crate::lab::players::{Choice, Playable, Reason, Strategy};

impl Reader<'_> {
    /// The line to a process that has the function, and the game too if that is in Python. An
    /// entry or a player gets one of its own, so that it can fail alone.
    fn load<G: Playable>(&self, name: &str, game: &G, is_apart: bool) -> Result<Link, Error> {
        let context = self.context;
        let game_name = game.name();
        let of_game = Server::of(&game_name).filter(|_| game.about().is_remote);
        context.add_sources(name)?;
        let start = |server| context.world.serve(server, self.timeout).map(Link::new);
        let link = match (of_game, Server::of(name)) {
            (Some(Server::Command(_)), _) => {
                return Err(Error::input(say::function_needs_python()));
            }
            (Some(Server::Caller), _) | (_, Some(Server::Caller)) => start(Server::Caller)?,
            (Some(server), _) if !is_apart && !context.keeps_games() => {
                context.remote_game(&game_name, server)?.link().clone()
            }
            _ => start(Server::Python)?,
        };
        if of_game.is_some() {
            link.ask(&format!("game {game_name}"))?;
        }
        link.ask(&format!("find {name}"))?;
        Ok(link)
    }

    pub(super) fn function_evaluation<G: Playable>(
        &self,
        name: &str,
        game: &G,
    ) -> Result<Formula, Error> {
        let load =
            || Ok(Box::new(self.load(name, game, self.clock.is_some())?) as Box<dyn Program>);
        let link = Link::new(self.context.taped(name, load)?);
        let name = name.to_owned();
        let watch = self.watch.clone();
        let mut clock = self.clock;
        Ok(Formula::of_program(Box::new(move |asked| {
            watch.report(1)?;
            let ask = || call(&link, "estimate", &name, &asked);
            let reply = match &mut clock {
                Some(clock) => clock.time(ask)?,
                None => ask()?,
            };
            score_of(&reply["estimate"])
        })))
    }

    pub(super) fn function_player<G: Playable>(
        &self,
        name: &str,
        game: &G,
    ) -> Result<Box<dyn Strategy<G>>, Error> {
        if name.to_lowercase().ends_with(".py") {
            return Err(Error::input(say::name_the_player(name)));
        }
        // Python counts rows and columns from 0.
        let spelling = Spelling {
            count_from: self.spelling.count_from.or(Some(CountFrom::Zero)),
            marks: None,
        };
        Ok(Box::new(FunctionPlayer {
            link: self.load(name, game, true)?,
            name: name.into(),
            spelling,
        }))
    }
}

/// Has the function called on a position, and says where that was if it fails.
fn call(link: &Link, word: &str, function: &str, asked: &Asked) -> Result<Value, Error> {
    let question = match asked.remote {
        Some(state) => json!({"function": function, "path": state.path()}),
        None => {
            json!({"function": function, "state": in_python(&(asked.view)()), "to_move": asked.mover.mark()})
        }
    };
    let place = || -> Text {
        asked.remote.map_or_else(
            || say::in_position((asked.view)().to_string()),
            |state| state.whereabouts(),
        )
    };
    let reply = link.ask(&format!("{word} {question}"));
    reply.map(Value::Object).map_err(|error| error.reworded(|cause| say::fault_at(cause, place())))
}

/// Rows of `"X"`, `"O"` and `"."`, or the sizes of heaps.
fn in_python(view: &View) -> Value {
    match view {
        View::Heaps(sizes) => json!(sizes),
        View::Pattern(pattern) => json!(pattern.rows()),
        _ => {
            view.to_string().split('/').map(|row| json!(row.chars().collect::<Vec<_>>())).collect()
        }
    }
}

#[derive(Clone)]
struct FunctionPlayer {
    link: Link,
    name: String,
    spelling: Spelling,
}

impl<G: Playable> Strategy<G> for FunctionPlayer {
    fn choose(&mut self, game: &G, state: &G::State) -> Result<Choice, Error> {
        let asked = Asked {
            view: &|| game.view(state),
            mover: game.mover(state),
            remote: G::as_remote(state),
        };
        let reply = call(&self.link, "choose", &self.name, &asked)?;
        let place = match reply["place"].as_u64().map(|place| place as usize) {
            Some(place) if place < game.options(state).len() => place,
            _ => {
                let word = text_of(&reply["move"]);
                let illegal = |cause: &Text| {
                    command::illegal_reply(&word, game.view(state).to_string(), cause)
                };
                game.read_choice(state, &word, &self.spelling)
                    .map_err(|error| error.reworded(illegal))?
            }
        };
        Ok(Choice::new(vec![place], Reason::Program))
    }

    fn duplicate(&self, _: &G) -> Box<dyn Strategy<G>> {
        Box::new(self.clone())
    }
}
