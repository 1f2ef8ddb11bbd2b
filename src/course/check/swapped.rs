//! A position's tree with MAX and MIN swapped, the commonest slip of all.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use crate::base::error::Error;
use crate::base::score::Score;
use crate::game::eval::Evaluator;
use crate::game::{About, Game, Outcome, Role, View};
use crate::search::Rules;
use crate::search::trace::{Branch, Position, Skills};

pub(super) fn swapped(root: &Position, rules: &Rules) -> Position {
    let game = Swapped { root: root.clone(), rules: rules.clone() };
    Position::with_skills(game, Unchanged, Unchanged, Original::new(root))
}

struct Swapped {
    root: Position,
    rules: Rules,
}

/// A node of the original tree, which is equal only to itself.
#[derive(Clone)]
struct Original(Arc<(Position, OnceLock<Vec<Branch>>)>);

impl Original {
    fn new(position: &Position) -> Original {
        Original(Arc::new((position.clone(), OnceLock::new())))
    }

    fn position(&self) -> &Position {
        &self.0.0
    }

    fn branches(&self, rules: &Rules) -> &[Branch] {
        self.0.1.get_or_init(|| self.position().kept_branches(rules))
    }
}

impl PartialEq for Original {
    fn eq(&self, other: &Original) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Original {}

impl Hash for Original {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        Arc::as_ptr(&self.0).hash(hasher);
    }
}

impl Game for Swapped {
    type State = Original;
    type Move = usize;

    fn name(&self) -> String {
        self.about().name
    }

    fn about(&self) -> About {
        self.root.game().about()
    }

    fn start(&self) -> Original {
        Original::new(&self.root)
    }

    fn role(&self, state: &Original) -> Role {
        state.position().role().side().map_or(Role::Chance, |side| side.opponent().into())
    }

    fn outcome(&self, state: &Original) -> Option<Outcome> {
        state.position().game().outcome()
    }

    fn moves(&self, state: &Original, moves: &mut Vec<usize>) {
        moves.extend(0..state.branches(&self.rules).len());
    }

    fn play(&self, state: &Original, chosen: usize) -> Original {
        Original::new(&state.branches(&self.rules)[chosen].position)
    }

    fn view(&self, state: &Original) -> View {
        state.position().view()
    }

    fn move_name(&self, state: &Original, chosen: usize) -> String {
        state.branches(&self.rules)[chosen].name.clone()
    }

    fn odds(&self, state: &Original, chosen: usize) -> Option<Score> {
        state.branches(&self.rules)[chosen].odds.clone()
    }

    fn has_payoffs(&self) -> bool {
        self.rules.win.is_none()
    }
}

struct Unchanged;

impl Evaluator<Swapped> for Unchanged {
    fn name(&self) -> String {
        "unchanged".into()
    }

    fn estimate(&self, _: &Swapped, state: &Original) -> Result<Score, Error> {
        state.position().game().estimate()
    }
}

impl Skills<Swapped> for Unchanged {
    fn stands_for(&self, state: &Original) -> Option<Position> {
        Some(state.position().clone())
    }
}
