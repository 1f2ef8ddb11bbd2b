//! Graphviz's DOT: `digraph { P -> Q; Q -> 6; a [label="7"] }`. The tree is what Graphviz draws.

use rustc_hash::FxHashMap;

use super::builder::Builder;
use super::drawn::{self, Drawn, Edge, Piece};
use crate::base::error::Error;
use crate::base::limits::{MAX_LEVELS, over_budget, too_deep, with_stack};
use crate::base::messages::tree as say;
use crate::game::Role;
use crate::input::lexer::{Kind, Lexer};
use crate::input::words::role_named;

/// The attributes that bear on the tree.
const KEYS: [&str; 8] =
    ["label", "xlabel", "headlabel", "taillabel", "shape", "style", "color", "dir"];

/// A value for each of [`KEYS`].
#[derive(Clone, Default)]
struct Attributes([Option<Piece>; KEYS.len()]);

impl Attributes {
    fn get(&self, key: &str) -> Option<&Piece> {
        self.0[KEYS.iter().position(|known| *known == key)?].as_ref()
    }

    fn has(&self, key: &str, word: &str) -> bool {
        self.get(key).is_some_and(|value| value.text.contains(word))
    }

    fn update(&mut self, newer: &Attributes) {
        for (own, newer) in self.0.iter_mut().zip(&newer.0) {
            *own = newer.clone().or(own.take());
        }
    }
}

/// What new nodes and edges get, up to the end of a block.
#[derive(Clone, Default)]
struct Defaults {
    node: Attributes,
    edge: Attributes,
}

pub(super) fn resembles(text: &str) -> bool {
    let mut reader = Reader::new(text, 0);
    reader.header() && reader.lexer.sees(&Kind::Open('{'))
}

pub(super) fn read(builder: &mut Builder) -> Result<u32, Error> {
    let mut reader = Reader::new(builder.text, builder.budget);
    reader.header();
    reader.block(Defaults::default(), 0)?;
    reader.lexer.finish()?;
    reader.drawn()?.read(builder)
}

struct Reader<'a> {
    lexer: Lexer<'a>,
    budget: usize,
    /// Whether an edge that is written twice is one edge.
    is_strict: bool,
    nodes: Vec<(Piece, Attributes)>,
    places: FxHashMap<String, usize>,
    /// The places of each edge's two ends, and where its head is written.
    edges: Vec<([usize; 2], usize, Attributes)>,
    edge_places: FxHashMap<[usize; 2], usize>,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, budget: usize) -> Self {
        let (nodes, places, edges, edge_places) = Default::default();
        let lexer = Lexer::new(text).plain();
        Reader { lexer, budget, is_strict: false, nodes, places, edges, edge_places }
    }

    fn take_keyword(&mut self, keyword: &str) -> bool {
        let mut ahead = self.lexer.clone();
        let found = ahead.next().is_ok_and(|token| token.text.eq_ignore_ascii_case(keyword));
        if found {
            self.lexer = ahead;
        }
        found
    }

    /// Takes `strict digraph Name`, and says whether it was there.
    fn header(&mut self) -> bool {
        self.is_strict = self.take_keyword("strict");
        let found = self.take_keyword("digraph") || self.take_keyword("graph");
        found && (self.lexer.sees(&Kind::Open('{')) || self.identifier().is_ok())
    }

    fn identifier(&mut self) -> Result<Piece, Error> {
        let at = self.lexer.start_of_next();
        let mut text = String::new();
        if self.lexer.rest().starts_with('<') {
            return Err(self.lexer.fail(at, say::html_label()).hint(say::label_forms()));
        }
        if !self.lexer.take_text("\"") {
            return drawn::identifier(&mut self.lexer);
        }
        loop {
            let part = self.lexer.take_until("\"", at)?;
            text += part;
            if part.bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 0 {
                return Ok(Piece { text: text.replace("\\\n", ""), at });
            }
            text.pop();
            text.push('"');
        }
    }

    /// The statements in a pair of braces, and the nodes that they name, each with its place.
    fn block(
        &mut self,
        mut defaults: Defaults,
        depth: usize,
    ) -> Result<Vec<(usize, usize)>, Error> {
        let at = self.lexer.start_of_next();
        let mut named = Vec::new();
        if depth > MAX_LEVELS {
            return Err(too_deep());
        }
        if !self.lexer.take(&Kind::Open('{')) {
            return Err(self.lexer.stuck());
        }
        while !self.lexer.take_close('{', at)? {
            let mut ahead = self.lexer.clone();
            if self.take_keyword("node") {
                defaults.node.update(&self.attributes()?);
            } else if self.take_keyword("edge") {
                defaults.edge.update(&self.attributes()?);
            } else if self.take_keyword("graph") {
                self.attributes()?;
            } else if ahead.next().is_ok() && ahead.take(&Kind::Equals) {
                self.lexer = ahead;
                self.identifier()?;
            } else if !self.lexer.take(&Kind::Semicolon) && !self.lexer.take(&Kind::Comma) {
                named.extend(with_stack(|| self.statement(&defaults, depth))?);
            }
        }
        // A node is in a block once, however often it is named. Equal numbers are several leaves.
        let mut seen = rustc_hash::FxHashSet::default();
        let is_number = |node: usize| self.nodes[node].0.text.parse::<f64>().is_ok();
        named.retain(|&(node, _)| is_number(node) || seen.insert(node));
        Ok(named)
    }

    fn statement(
        &mut self,
        defaults: &Defaults,
        depth: usize,
    ) -> Result<Vec<(usize, usize)>, Error> {
        let mut chain = vec![self.end(defaults, depth)?];
        loop {
            self.lexer.start_of_next();
            if !self.lexer.take_text("->") && !self.lexer.take_text("--") {
                break;
            }
            chain.push(self.end(defaults, depth)?);
        }
        let own = self.attributes()?;
        if let [nodes] = chain.as_slice() {
            for &(node, _) in nodes {
                self.nodes[node].1.update(&own);
            }
        }
        for pair in chain.windows(2) {
            if self.edges.len() + pair[0].len() * pair[1].len() > self.budget {
                return Err(over_budget(self.budget));
            }
            for &(from, _) in &pair[0] {
                for &(to, at) in &pair[1] {
                    let mut place = self.edges.len();
                    if self.is_strict {
                        place = *self.edge_places.entry([from, to]).or_insert(place);
                    }
                    if place == self.edges.len() {
                        self.edges.push(([from, to], at, defaults.edge.clone()));
                    }
                    self.edges[place].2.update(&own);
                }
            }
        }
        Ok(chain.concat())
    }

    /// One end of an edge: a node, several with commas, or a block.
    fn end(&mut self, defaults: &Defaults, depth: usize) -> Result<Vec<(usize, usize)>, Error> {
        if self.take_keyword("subgraph") && !self.lexer.sees(&Kind::Open('{')) {
            self.identifier()?;
        }
        if self.lexer.sees(&Kind::Open('{')) {
            return self.block(defaults.clone(), depth + 1);
        }
        let mut nodes = Vec::new();
        loop {
            let id = self.identifier()?;
            // A port says only where the edge is drawn from.
            while self.lexer.take(&Kind::Colon) {
                self.identifier()?;
            }
            let place = *self.places.entry(id.text.clone()).or_insert(self.nodes.len());
            nodes.push((place, id.at));
            if place == self.budget {
                return Err(over_budget(self.budget));
            } else if place == self.nodes.len() {
                self.nodes.push((id, defaults.node.clone()));
            }
            if !self.lexer.take(&Kind::Comma) {
                return Ok(nodes);
            }
        }
    }

    fn attributes(&mut self) -> Result<Attributes, Error> {
        let mut attributes = Attributes::default();
        while self.lexer.take(&Kind::Open('[')) {
            while !self.lexer.take(&Kind::Close(']')) {
                let key = self.identifier()?;
                if !self.lexer.take(&Kind::Equals) {
                    return Err(self.lexer.stuck());
                }
                let value = self.identifier()?;
                if let Some(place) = KEYS.iter().position(|known| *known == key.text) {
                    attributes.0[place] = Some(value);
                }
                let _ = self.lexer.take(&Kind::Comma) || self.lexer.take(&Kind::Semicolon);
            }
        }
        Ok(attributes)
    }

    /// The nodes and edges that can be seen. The others only keep those in their places.
    fn drawn(self) -> Result<Drawn, Error> {
        let mut drawn = Drawn::default();
        let is_seen = |node: usize| !self.nodes[node].1.has("style", "invis");
        for (id, attributes) in self.nodes.iter().filter(|node| !node.1.has("style", "invis")) {
            let label = attributes.get("label").filter(|label| label.text != "\\N");
            let role = attributes.get("xlabel").filter(|label| role_named(&label.text).is_some());
            drawn
                .labels
                .extend(label.into_iter().chain(role).map(|text| (id.clone(), text.clone())));
            let role = match attributes.get("shape").map(|shape| shape.text.as_str()) {
                Some("triangle") => Role::Max,
                Some("invtriangle") => Role::Min,
                _ => continue,
            };
            drawn.shapes.insert(id.text.clone(), role);
        }
        // Triangles give the roles only if they point both ways.
        if ![Role::Max, Role::Min].iter().all(|role| drawn.shapes.values().any(|one| one == role)) {
            drawn.shapes.clear();
        }
        for &([from, to], at, ref attributes) in &self.edges {
            let is_hidden =
                attributes.has("style", "invis") || attributes.has("color", "transparent");
            if is_hidden || !is_seen(from) || !is_seen(to) {
                continue;
            }
            if attributes.has("dir", "back") {
                return Err(self.lexer.fail(at, say::arrow_backwards()));
            }
            let label = KEYS[..4].iter().find_map(|key| attributes.get(key));
            drawn.edges.push(Edge {
                from: self.nodes[from].0.clone(),
                to: Piece { at, ..self.nodes[to].0.clone() },
                label: label.map(|label| label.text.clone()),
            });
        }
        Ok(drawn)
    }
}
