//! The names of paths.

use super::Node;

/// A path as sheets write it: `r.0.2`. The letter keeps spreadsheets from reading a number or a date.
pub(crate) fn path_name(path: &[usize]) -> String {
    let mut name = String::from("r");
    for &index in path {
        extend(&mut name, index);
    }
    name
}

fn extend(name: &mut String, index: usize) {
    name.push('.');
    match char::from_digit(index as u32, 10) {
        Some(digit) => name.push(digit),
        None => name.push_str(itoa::Buffer::new().format(index)),
    }
}

/// Names paths. Nodes come in runs of close relatives, so it keeps what the last one shares.
#[derive(Default)]
pub(crate) struct PathNames<'a> {
    name: String,
    /// For each ply of the last path, its node's number and where that node's name ends.
    ends: Vec<(usize, usize)>,
    /// The nodes that the name does not reach yet; the highest is last.
    missing: Vec<Node<'a>>,
}

impl<'a> PathNames<'a> {
    pub(crate) fn of(&mut self, node: Node<'a>) -> &str {
        let is_new =
            |above: &Node| self.ends.get(above.ply()).is_none_or(|end| end.0 != above.id());
        self.missing.extend(node.lineage().take_while(is_new));
        self.ends.truncate(node.ply() + 1 - self.missing.len());
        self.name.truncate(self.ends.last().map_or(0, |end| end.1));
        while let Some(next) = self.missing.pop() {
            match next.ply() {
                0 => self.name = path_name(&[]),
                _ => extend(&mut self.name, next.sibling()),
            }
            self.ends.push((next.id(), self.name.len()));
        }
        &self.name
    }
}
