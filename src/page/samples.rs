//! The list of exercises and games to start from.

use super::action::Action;
use super::fields::POSITION;
use super::widget::{Field, Widget, Writer};
use crate::app::request::Link;
use crate::base::messages::{Text, options as name, page as say};

/// A link, its title, and whether it is a game. A sample that is about cuts opens with them.
type Entry = (&'static str, fn() -> Text, bool);

const ENTRIES: [Entry; 16] = [
    ("search?example=galo", name::galo, true),
    ("search?example=galo-center", name::galo_center, true),
    ("search?example=aima&algorithm=alphabeta", name::aima, false),
    ("search?example=deep-cut&algorithm=alphabeta", name::deep_cut, false),
    ("search?example=chance", name::chance, false),
    ("search?example=outline", name::outline, false),
    ("search?example=two-parents&transpositions", name::two_parents, false),
    ("search?example=unknown&algorithm=alphabeta", name::unknown_leaf, false),
    ("search?example=three-players", name::three_players, false),
    ("search?example=counts&algorithm=mcts&playouts=win", name::given_counts, false),
    ("search?board=X../.O./X..&algorithm=mcts&iterations=20", name::monte_carlo, false),
    ("search?example=connect4&algorithm=alphabeta&depth=3", name::connect_puzzle, true),
    ("search?game=connect4", name::connect_four, true),
    ("search?game=mnk:4,4,3", name::four_by_four, true),
    ("search?game=nim:1,2", name::nim, true),
    ("search?example=grundy", name::grundy, true),
];

pub(super) fn chooser(form: &Link, only_games: bool, write: Writer) -> Widget {
    // Where games are compared, a seed is the sample's and not an exercise's.
    let form = &form.clone().without(if only_games { &["seed"] } else { &[] });
    let position = |link: &Link| {
        let link = link.clone().only(&[&POSITION[..], &["tree", "seed"]].concat());
        let given =
            link.fields.into_iter().filter(|field| *field != ("moves".into(), String::new()));
        given.collect::<Vec<_>>()
    };
    let here = position(form);
    let is_here = |link: &str| Link::read(link).is_ok_and(|link| position(&link) == here);
    let listed = ENTRIES.into_iter().filter(|entry| entry.2 || !only_games);
    let mut choices: Vec<_> =
        listed.map(|(link, title, _)| (link.to_owned(), write.say(title()))).collect();
    let chosen = choices.iter().find(|choice| here.is_empty() || is_here(&choice.0));
    let chosen = chosen.map(|choice| choice.0.clone()).unwrap_or_default();
    if chosen.is_empty() {
        let title = if form.has("seed") { say::generated() } else { say::your_own() };
        choices.insert(0, (String::new(), write.say(title)));
    }
    let field =
        Field::new(write.say(say::start_from()), &chosen, Action::Choose { text: String::new() });
    Widget::Select { field, choices }
}

#[cfg(test)]
mod tests {
    use super::ENTRIES;
    use crate::app::request::samples::SAMPLES;

    #[test]
    fn every_sample_is_listed() {
        for sample in SAMPLES {
            let link = format!("search?example={}", sample.name);
            let is_it = |entry: &super::Entry| entry.0.split('&').next() == Some(&link);
            assert!(ENTRIES.iter().any(is_it), "{link}");
        }
    }
}
