//! Graphviz's DOT: `digraph { P -> Q; Q -> 6; a [label="7"] }`.

use super::builder::Builder;
use super::drawn::{Drawn, Edge, Piece, Scanner};
use super::lexer::{Kind, Lexer};
use super::words::role_named;
use crate::error::Error;
use crate::game::Role;
use crate::limits::{MAX_LEVELS, too_deep, with_stack};
use crate::messages::tree as say;

pub(super) fn resembles(text: &str) -> bool {
    let mut lexer = Lexer::new(text);
    let is_keyword = |word: &str| ["digraph", "graph", "strict"].contains(&&*word.to_lowercase());
    let is_headed = lexer.next().is_ok_and(|first| first.name().is_some_and(is_keyword));
    is_headed && (0..3).any(|_| lexer.next().is_ok_and(|token| token.kind == Kind::Open('{')))
}

pub(super) fn read(builder: &mut Builder) -> Result<u32, Error> {
    let mut reader = Reader {
        scanner: Scanner { text: builder.text, at: 0 },
        drawn: Drawn::default(),
        shape: None,
        budget: builder.budget,
    };
    while !reader.sees("{") {
        reader.identifier()?;
    }
    reader.block(0)?;
    reader.take(";");
    reader.skip_blank();
    if !reader.scanner.rest().is_empty() {
        return Err(reader.scanner.unexpected());
    }
    // Triangles give the roles only if they point both ways.
    let shapes = &mut reader.drawn.shapes;
    if ![Role::Max, Role::Min].iter().all(|&role| shapes.values().any(|shape| *shape == Some(role)))
    {
        shapes.clear();
    }
    reader.drawn.read(builder)
}

struct Reader<'a> {
    scanner: Scanner<'a>,
    drawn: Drawn,
    /// The role of the shape that new nodes get.
    shape: Option<Role>,
    budget: usize,
}

#[derive(Default)]
struct Attributes {
    label: Option<Piece>,
    shape: Option<Piece>,
    /// The role that is written beside a node.
    role: Option<Role>,
    is_invisible: bool,
}

fn role_of_shape(shape: &Piece) -> Option<Role> {
    match shape.text.as_str() {
        "triangle" => Some(Role::Max),
        "invtriangle" => Some(Role::Min),
        _ => None,
    }
}

impl Reader<'_> {
    /// Skips spaces and comments.
    fn skip_blank(&mut self) {
        let scanner = &mut self.scanner;
        loop {
            scanner.take_while(char::is_whitespace);
            if ["//", "#", "```"].iter().any(|mark| scanner.take(mark)) {
                scanner.take_while(|letter| letter != '\n');
            } else if !scanner.rest().starts_with("/*") || scanner.take_until("*/", 0).is_err() {
                return;
            }
        }
    }

    fn sees(&mut self, sign: &str) -> bool {
        self.skip_blank();
        self.scanner.rest().starts_with(sign)
    }

    fn take(&mut self, sign: &str) -> bool {
        self.sees(sign) && self.scanner.take(sign)
    }

    fn identifier(&mut self) -> Result<Piece, Error> {
        if !self.take("\"") {
            return self.scanner.identifier();
        }
        let at = self.scanner.at - 1;
        let mut text = self.scanner.take_until("\"", at)?.to_owned();
        while text.bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1 {
            text.pop();
            text.push('"');
            text += self.scanner.take_until("\"", at)?;
        }
        Ok(Piece { text, at })
    }

    /// The statements in a pair of braces, and the nodes that they name.
    fn block(&mut self, depth: usize) -> Result<Vec<Piece>, Error> {
        if depth > MAX_LEVELS {
            return Err(too_deep());
        }
        let (at, outer_shape, mut nodes) = (self.scanner.at, self.shape, Vec::new());
        if !self.take("{") {
            return Err(self.scanner.unexpected());
        }
        while !self.take("}") {
            if self.scanner.rest().is_empty() {
                return Err(Error::input(say::unclosed('{')).at(self.scanner.text, at));
            }
            if !self.take(";") && !self.take(",") {
                nodes.extend(with_stack(|| self.statement(depth))?);
            }
        }
        self.shape = outer_shape;
        Ok(nodes)
    }

    fn statement(&mut self, depth: usize) -> Result<Vec<Piece>, Error> {
        if self.take_setting()? {
            return Ok(Vec::new());
        }
        let mut chain = vec![self.nodes(depth)?];
        while self.take("->") || self.take("--") {
            chain.push(self.nodes(depth)?);
        }
        let Attributes { label, shape, role, is_invisible } = self.attributes()?;
        if let [nodes] = chain.as_slice() {
            for node in nodes {
                self.drawn.labels.extend(label.clone().map(|label| (node.clone(), label)));
                let beside = role.map(|role| Piece { text: role.to_string(), at: node.at });
                self.drawn.labels.extend(beside.map(|label| (node.clone(), label)));
                if let Some(shape) = &shape {
                    self.drawn.shapes.insert(node.text.clone(), role_of_shape(shape));
                }
            }
        }
        // An invisible edge only keeps nodes in their places.
        for pair in chain.windows(2).filter(|_| !is_invisible) {
            if self.drawn.edges.len() + pair[0].len() * pair[1].len() > self.budget {
                return Err(super::over_budget(self.budget));
            }
            for from in &pair[0] {
                for to in &pair[1] {
                    let label = label.as_ref().map(|label| label.text.clone());
                    self.drawn.edges.push(Edge { from: from.clone(), to: to.clone(), label });
                }
            }
        }
        Ok(chain.concat())
    }

    /// Takes `rankdir=LR` or `node [shape=box]`, if such a statement is next.
    fn take_setting(&mut self) -> Result<bool, Error> {
        let start = self.scanner.at;
        let Ok(word) = self.identifier() else {
            self.scanner.at = start;
            return Ok(false);
        };
        if self.take("=") {
            self.identifier()?;
        } else if ["node", "edge", "graph"].contains(&word.text.as_str()) && self.sees("[") {
            if let Some(shape) = self.attributes()?.shape.filter(|_| word.text == "node") {
                self.shape = role_of_shape(&shape);
            }
        } else {
            self.scanner.at = start;
            return Ok(false);
        }
        Ok(true)
    }

    /// One end of an edge: a node, several with commas, or a block.
    fn nodes(&mut self, depth: usize) -> Result<Vec<Piece>, Error> {
        if self.sees("subgraph ") || self.sees("subgraph{") {
            while !self.sees("{") {
                self.identifier()?;
            }
        }
        if self.sees("{") {
            return self.block(depth + 1);
        }
        let mut nodes = Vec::new();
        loop {
            let node = self.identifier()?;
            // A port says only where the edge is drawn from.
            while self.take(":") {
                self.identifier()?;
            }
            self.drawn.shapes.entry(node.text.clone()).or_insert(self.shape);
            nodes.push(node);
            if !self.take(",") {
                return Ok(nodes);
            }
        }
    }

    fn attributes(&mut self) -> Result<Attributes, Error> {
        let mut attributes = Attributes::default();
        while self.take("[") {
            while !self.take("]") {
                let key = self.identifier()?;
                if !self.take("=") {
                    return Err(self.scanner.unexpected());
                }
                if self.sees("<") {
                    let error = Error::input(say::html_label()).hint(say::label_forms());
                    return Err(error.at(self.scanner.text, self.scanner.at));
                }
                let value = self.identifier()?;
                match key.text.as_str() {
                    "label" => attributes.label = Some(value),
                    "shape" => attributes.shape = Some(value),
                    "xlabel" => attributes.role = role_named(&value.text),
                    "style" => attributes.is_invisible = value.text.contains("invis"),
                    _ => {}
                }
                if !self.take(",") {
                    self.take(";");
                }
            }
        }
        Ok(attributes)
    }
}
