//! Seeded random trees and settings, and a plain minimax to judge them by.

use plytree::{Algorithm, CutRule, Game, Order, Returns, Role, RootWindow, Score, Settings};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    /// A position some random moves into a game, which may be over, and those moves' names.
    pub fn position<G: Game>(&mut self, game: &G, plies: usize) -> (G::State, Vec<String>) {
        let (mut state, mut names) = (game.start(), Vec::new());
        while names.len() < plies && game.outcome(&state).is_none() {
            let chosen = self.pick(&moves(game, &state));
            names.push(game.move_name(&state, chosen));
            state = game.play(&state, chosen);
        }
        (state, names)
    }
}

pub fn moves<G: Game>(game: &G, state: &G::State) -> Vec<G::Move> {
    let mut moves = Vec::new();
    game.moves(state, &mut moves);
    moves
}

/// A tree in which a node's children are later nodes, so that some have two parents. Leaves are
/// from −2 to 2, so ties abound.
pub struct Model(Vec<(Role, i64, Vec<usize>)>);

impl Model {
    pub fn new(random: &mut Random, roles: &[Role]) -> Model {
        let count = 6 + random.below(12);
        let node = |place: usize| {
            let (later, is_leaf) = (count - place - 1, place > 0 && random.below(count) < place);
            let width = if later == 0 || is_leaf { 0 } else { 1 + random.below(3) };
            let children = (0..width).map(|_| place + 1 + random.below(later.min(5))).collect();
            (random.pick(roles), random.below(5) as i64 - 2, children)
        };
        Model((0..count).map(node).collect())
    }

    /// The tree as adjacency lines. Node `n3` is the fourth; inner nodes have estimates.
    pub fn text(&self) -> String {
        let mut reached = vec![false; self.0.len()];
        reached[0] = true;
        let mut text = String::new();
        for (place, (role, value, children)) in self.0.iter().enumerate() {
            if reached[place] {
                for &child in children {
                    reached[child] = true;
                }
                let names: Vec<_> = children.iter().map(|child| format!("n{child}")).collect();
                text += &if names.is_empty() {
                    format!("n{place} = {value}\n")
                } else {
                    format!("{role} n{place} ~{value}: [{}]\n", names.join(", "))
                };
            }
        }
        text
    }

    /// The textbook's expectiminimax, with nothing else.
    pub fn value(&self, place: usize, depth: Option<u32>) -> Score {
        let (role, value, children) = &self.0[place];
        if children.is_empty() || depth == Some(0) {
            return Score::from(*value);
        }
        let values = children.iter().map(|&child| self.value(child, depth.map(|depth| depth - 1)));
        match role {
            Role::Max => values.max(),
            Role::Min => values.min(),
            Role::Chance => values
                .reduce(|a, b| a.checked_add(&b).unwrap())
                .unwrap()
                .checked_div(&(children.len() as i64).into()),
        }
        .unwrap()
    }
}

/// Every combination of the conventions of alpha-beta, and minimax under every order.
pub fn every_convention() -> Vec<Settings> {
    fn each<T: Clone>(
        all: Vec<Settings>,
        values: &[T],
        set: fn(&mut Settings, T),
    ) -> Vec<Settings> {
        let varied = |settings: Settings| {
            values.iter().map(move |value| {
                let mut settings = settings.clone();
                set(&mut settings, value.clone());
                settings
            })
        };
        all.into_iter().flat_map(varied).collect()
    }
    let orders = [
        Order::Left,
        Order::Right,
        Order::Stack,
        Order::Eval,
        Order::Best,
        Order::Worst,
        Order::Previous,
    ];
    let all = each(vec![Settings::default()], &orders, |settings, order| {
        (settings.order, settings.deepen) = (order, order == Order::Previous)
    });
    let all = each(all, &[false, true], |settings, on| settings.transpositions = on);
    let plain =
        each(all.clone(), &[Algorithm::Minimax, Algorithm::Negamax], |settings, algorithm| {
            settings.algorithm = algorithm
        });
    let all =
        each(all, &[Algorithm::AlphaBeta, Algorithm::NegamaxAlphaBeta], |settings, algorithm| {
            settings.algorithm = algorithm
        });
    let all = each(all, &[CutRule::Equal, CutRule::Strict], |settings, cut| settings.cut = cut);
    let all = each(all, &[Returns::Soft, Returns::Bound, Returns::Clamp], |settings, returns| {
        settings.returns = returns
    });
    let all = each(all, &[true, false], |settings, on| settings.deep_cuts = on);
    let all = each(
        all,
        &[RootWindow::Win, RootWindow::Between(Score::ZERO, Score::ONE)],
        |settings, window| settings.window = window,
    );
    [
        plain,
        each(all, &[None, Some(((-2).into(), 2.into()))], |settings, range| {
            settings.leaf_range = range
        }),
    ]
    .concat()
}

/// A tree as an exercise gives it: negative, decimal and four-digit leaves, up to six children,
/// and a different name for each node, in either case.
pub struct Plain {
    pub name: String,
    /// A leaf's value, as it is typed.
    pub value: String,
    pub children: Vec<Plain>,
}

/// What the textbook's alpha-beta does with a [`Plain`] tree.
#[derive(Default)]
pub struct Worked<'a> {
    pub value: f64,
    pub scored: Vec<&'a Plain>,
    /// The top of each skipped subtree, after its parent.
    pub skipped: Vec<(&'a Plain, &'a Plain)>,
    pub cuts: usize,
}

impl Plain {
    pub fn new(random: &mut Random) -> Plain {
        let letters = || ('a'..='z').chain('A'..='Z');
        let mut names: Vec<String> = letters().map(String::from).collect();
        for suffix in ["1", "2", "_k", "x9"] {
            names.extend(letters().map(|letter| format!("{letter}{suffix}")));
        }
        let (depth, widest) =
            random.pick(&[(1, 6), (2, 6), (2, 4), (3, 4), (3, 3), (4, 3), (5, 2)]);
        let leaves = random.below(4);
        Plain::grow(random, &mut names, leaves, depth, widest)
    }

    fn grow(
        random: &mut Random,
        names: &mut Vec<String>,
        leaves: usize,
        depth: usize,
        widest: usize,
    ) -> Plain {
        // The single letters, which come first, are the likeliest.
        let name = names.remove(random.below(names.len().min(60)));
        let whole =
            |random: &mut Random, most: usize| random.below(2 * most + 1) as i64 - most as i64;
        let value = match leaves {
            0 => whole(random, 2).to_string(),
            1 => whole(random, 9).to_string(),
            2 => whole(random, 9999).to_string(),
            _ => (whole(random, 999) as f64 / 100.0).to_string(),
        };
        let mut children = Vec::new();
        for _ in 0..if depth == 0 { 0 } else { 1 + random.below(widest) } {
            let depth = if random.below(6) == 0 { 0 } else { depth - 1 };
            children.push(Plain::grow(random, names, leaves, depth, widest));
        }
        Plain { name, value, children }
    }

    /// Each node with its depth, before its children.
    pub fn preorder(&self) -> Vec<(&Plain, usize)> {
        let below = self.children.iter().flat_map(Plain::preorder);
        [(self, 0)].into_iter().chain(below.map(|(node, depth)| (node, depth + 1))).collect()
    }

    pub fn alpha_beta(&self) -> Worked<'_> {
        let mut worked = Worked::default();
        worked.value = self.search(true, f64::NEG_INFINITY, f64::INFINITY, &mut worked);
        worked
    }

    /// Russell and Norvig's MAX-VALUE and MIN-VALUE.
    fn search<'a>(
        &'a self,
        is_max: bool,
        mut alpha: f64,
        mut beta: f64,
        worked: &mut Worked<'a>,
    ) -> f64 {
        if self.children.is_empty() {
            worked.scored.push(self);
            return self.value.parse().unwrap();
        }
        let mut best = if is_max { f64::NEG_INFINITY } else { f64::INFINITY };
        for (place, child) in self.children.iter().enumerate() {
            let value = child.search(!is_max, alpha, beta, worked);
            if is_max {
                best = best.max(value);
                alpha = alpha.max(best);
            } else {
                best = best.min(value);
                beta = beta.min(best);
            }
            let rest = &self.children[place + 1..];
            if alpha >= beta && !rest.is_empty() {
                worked.cuts += 1;
                worked.skipped.extend(rest.iter().map(|skipped| (self, skipped)));
                break;
            }
        }
        best
    }
}
