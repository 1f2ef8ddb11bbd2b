//! A tree on which a search is tried, and its right answer.

use std::collections::VecDeque;

use serde_json::Value;

use crate::base::keywords::Keyword;
use crate::game::{Role, Side};
use crate::show::Object;

#[derive(Clone)]
pub(super) struct Node {
    /// Its number, level by level from 0.
    pub(super) id: usize,
    pub(super) role: Role,
    /// A leaf's score, or an inner node's estimate.
    pub(super) value: i32,
    /// The odds of coming here from a chance node, in eighths.
    pub(super) eighths: Option<u8>,
    pub(super) children: Vec<Node>,
}

#[derive(Clone)]
pub(super) struct Case {
    pub(super) root: Node,
    pub(super) depth: Option<usize>,
    /// α and β at the root, in a case that only shows what a search returns outside them.
    pub(super) window: Option<(i32, i32)>,
}

impl Node {
    pub(super) fn odds(&self) -> f64 {
        f64::from(self.eighths.unwrap_or(8)) / 8.0
    }

    pub(super) fn leaves(&self) -> usize {
        self.children.iter().map(Node::leaves).sum::<usize>().max(1)
    }

    pub(super) fn height(&self) -> usize {
        self.children.iter().map(|child| child.height() + 1).max().unwrap_or(0)
    }

    /// The place of each child on the way to the node with this number.
    pub(super) fn path_to(&self, id: usize) -> Option<Vec<usize>> {
        if self.id == id {
            return Some(Vec::new());
        }
        self.children.iter().enumerate().find_map(|(place, child)| {
            let mut path = child.path_to(id)?;
            path.insert(0, place);
            Some(path)
        })
    }
}

impl Case {
    pub(super) fn new(mut root: Node, depth: Option<usize>) -> Case {
        root.eighths = None;
        let mut waiting = VecDeque::from([&mut root]);
        let mut count = 0;
        while let Some(node) = waiting.pop_front() {
            node.id = count;
            count += 1;
            waiting.extend(&mut node.children);
        }
        Case { root, depth, window: None }
    }

    pub(super) fn mover(&self) -> Side {
        self.root.role.side().unwrap_or(Side::Max)
    }

    fn stops_at(&self, node: &Node, ply: usize) -> bool {
        node.children.is_empty() || self.depth == Some(ply)
    }

    /// A node's minimax value.
    pub(super) fn worth(&self, node: &Node, ply: usize) -> f64 {
        if self.stops_at(node, ply) {
            return f64::from(node.value);
        }
        let values = node.children.iter().map(|child| child.odds() * self.worth(child, ply + 1));
        match node.role {
            Role::Max => values.fold(f64::NEG_INFINITY, f64::max),
            Role::Min => values.fold(f64::INFINITY, f64::min),
            Role::Chance => values.sum(),
        }
    }

    pub(super) fn value(&self) -> f64 {
        self.worth(&self.root, 0)
    }

    pub(super) fn best_moves(&self) -> Vec<usize> {
        let best = self.value();
        let children = self.root.children.iter();
        children.filter(|child| self.worth(child, 1) == best).map(|child| child.id).collect()
    }

    /// Each node at which a right search stops, with its ply and its parent.
    pub(super) fn frontier(&self) -> Vec<End> {
        let mut ends = Vec::new();
        let mut waiting = vec![(&self.root, 0, 0)];
        while let Some((node, ply, parent)) = waiting.pop() {
            if self.stops_at(node, ply) {
                ends.push(End { id: node.id, ply, parent });
            } else {
                waiting.extend(node.children.iter().map(|child| (child, ply + 1, node.id)));
            }
        }
        ends
    }

    /// Whether a right search stops at the same ply everywhere.
    pub(super) fn is_even(&self) -> bool {
        self.frontier().windows(2).all(|pair| pair[0].ply == pair[1].ply)
    }

    /// The line that the search is sent.
    pub(super) fn question(&self) -> String {
        let question =
            Object::default().put("tree", self.as_data(&self.root)).put("depth", self.depth);
        Value::from(match self.window {
            Some((alpha, beta)) => question.put("window", vec![alpha, beta]),
            None => question,
        })
        .to_string()
    }

    fn as_data(&self, node: &Node) -> Object {
        let mut data = Object::default().put("id", node.id).put("to_move", node.role.keyword());
        if node.eighths.is_some() {
            data = data.put("odds", node.odds());
        }
        if node.children.is_empty() || self.depth.is_some() {
            data = data.put("value", node.value);
        }
        if !node.children.is_empty() {
            let children = node.children.iter().map(|child| self.as_data(child));
            data = data.put("children", children.collect::<Vec<_>>());
        }
        data
    }

    /// The tree as `--tree` takes it. An estimate is written only where a depth limit can matter.
    pub(super) fn brackets(&self) -> String {
        let root = if self.root.role == Role::Min { "min" } else { "" };
        format!("{root}{}", self.written(&self.root, 0))
    }

    fn written(&self, node: &Node, ply: usize) -> String {
        let odds = node.eighths.map_or(String::new(), |_| format!("{}: ", node.odds()));
        if node.children.is_empty() {
            return format!("{odds}{}", node.value);
        }
        let is_near_limit = self.depth.is_some_and(|depth| ply > 0 && ply + 1 >= depth);
        let estimate = if is_near_limit { format!("~{}", node.value) } else { String::new() };
        let mut children = Vec::new();
        for child in &node.children {
            // Below chance the notation would pass the turn on.
            let is_after_chance = node.role == Role::Chance && !child.children.is_empty();
            let written = self.written(child, ply + 1);
            children.push(if is_after_chance {
                written.replacen(": ", &format!(": {}", child.role.keyword()), 1)
            } else {
                written
            });
        }
        format!("{odds}{estimate}[{}]", children.join(","))
    }
}

pub(super) struct End {
    pub(super) id: usize,
    pub(super) ply: usize,
    pub(super) parent: usize,
}
