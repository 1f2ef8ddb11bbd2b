//! The seeded trees on which a search is tried.

use strum::{Display, IntoStaticStr, VariantArray};

use super::case::{Case, Node};
use crate::base::dice::Dice;
use crate::base::keywords::Keyword;
use crate::game::Role;

const COUNT: usize = 400;
const MOST_LEAVES: usize = 30;

/// What a search is meant to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Task {
    #[default]
    AlphaBeta,
    Minimax,
    Expectimax,
    Expectiminimax,
}

impl Keyword for Task {}

impl Task {
    /// Who moves at each ply, over and over.
    fn levels(self) -> &'static [Role] {
        match self {
            Task::AlphaBeta | Task::Minimax => &[Role::Max, Role::Min],
            Task::Expectimax => &[Role::Max, Role::Chance],
            Task::Expectiminimax => &[Role::Max, Role::Chance, Role::Min, Role::Chance],
        }
    }

    pub(super) fn has_chance(self) -> bool {
        self.levels().contains(&Role::Chance)
    }
}

/// The scores that leaves have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scale {
    /// From −9 to 9.
    Wide,
    /// A loss, a draw and a win: −1, 0 and 1.
    Narrow,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Limit {
    None,
    /// The search is told how deep to go.
    Given,
    /// It always stops at this ply.
    Own(usize),
}

/// The trees that a search can be asked about.
#[derive(Clone, Copy)]
pub(super) struct Family {
    pub(super) task: Task,
    pub(super) scale: Scale,
    pub(super) limit: Limit,
    pub(super) has_min_roots: bool,
}

struct Shape {
    levels: Vec<Role>,
    height: usize,
    is_even: bool,
    values: (i32, i32),
}

impl Family {
    /// The smallest first.
    pub(super) fn cases(self) -> Vec<Case> {
        let mut dice = Dice::new(1);
        let mut cases = Vec::new();
        while cases.len() < COUNT {
            let case = self.case(&mut dice);
            if case.root.leaves() <= MOST_LEAVES {
                cases.push(case);
            }
        }
        cases.sort_by_key(|case| case.root.leaves());
        cases
    }

    fn case(self, dice: &mut Dice) -> Case {
        let mut levels = self.task.levels().to_vec();
        if self.has_min_roots && levels.contains(&Role::Min) && dice.below(2) == 0 {
            let half = levels.len() / 2;
            levels.rotate_left(half);
        }
        let shape = Shape {
            levels,
            height: *dice.pick(&[1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5]),
            is_even: dice.below(2) == 0,
            values: match self.scale {
                Scale::Wide => *dice.pick(&[(-9, 9), (-9, 9), (-2, 2), (1, 4), (-4, -1)]),
                Scale::Narrow => (-1, 1),
            },
        };
        let root = shape.node(0, dice);
        let height = root.height();
        let depth = match self.limit {
            Limit::None => None,
            Limit::Given => Some(*dice.pick(&[height - 1, height, height, height + 1]).max(&2)),
            Limit::Own(depth) => Some(depth),
        };
        Case::new(root, depth)
    }

    /// One line of play, longer than any limit that is worth trying.
    pub(super) fn chain(self) -> Case {
        let role = |ply: usize| self.task.levels()[ply % self.task.levels().len()];
        let mut below = Vec::new();
        for ply in (0..=7).rev() {
            let eighths = (ply > 0 && role(ply - 1) == Role::Chance).then_some(8);
            below = vec![Node { id: 0, role: role(ply), value: 0, eighths, children: below }];
        }
        Case::new(below.remove(0), Some(7))
    }

    /// Two trees whose value is outside the root's window: once below it, and once above.
    pub(super) fn outside_window(self) -> Vec<Case> {
        let leaf = Node { id: 0, role: Role::Min, value: 0, eighths: None, children: Vec::new() };
        let root = Node { role: Role::Max, children: vec![leaf.clone()], ..leaf };
        let depth = (self.limit != Limit::None).then_some(2);
        let case = |window| Case { window: Some(window), ..Case::new(root.clone(), depth) };
        vec![case((1, 2)), case((-2, -1))]
    }
}

impl Shape {
    fn node(&self, ply: usize, dice: &mut Dice) -> Node {
        let role = self.levels[ply % self.levels.len()];
        let (low, high) = self.values;
        let value = low + dice.below((high - low + 1) as u64) as i32;
        let is_leaf = ply == self.height || (ply > 0 && !self.is_even && dice.below(4) == 0);
        let mut children = Vec::new();
        if !is_leaf && role == Role::Chance {
            let odds: [&[u8]; 5] = [&[2, 6], &[7, 1], &[3, 5], &[4, 4], &[1, 5, 2]];
            for &eighths in *dice.pick(&odds) {
                children.push(Node { eighths: Some(eighths), ..self.node(ply + 1, dice) });
            }
        } else if !is_leaf {
            let counts: &[usize] = if ply == 0 { &[2, 3] } else { &[1, 2, 2, 2, 3] };
            for _ in 0..*dice.pick(counts) {
                children.push(self.node(ply + 1, dice));
            }
        }
        Node { id: 0, role, value, eighths: None, children }
    }
}
