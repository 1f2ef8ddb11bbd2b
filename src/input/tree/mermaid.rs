//! Mermaid's flowcharts: `P[Max] -->|left| a[7]`.

use super::builder::Builder;
use super::drawn::{Drawn, Edge, Piece, identifier};
use crate::base::error::Error;
use crate::base::messages::tree as say;
use crate::game::Role;
use crate::input::lexer::Lexer;
use crate::input::words::role_named;

/// The words that start a line which says only how the chart looks.
const STYLING: [&str; 12] = [
    "click",
    "accTitle:",
    "accDescr:",
    "graph",
    "flowchart",
    "style",
    "classDef",
    "class",
    "linkStyle",
    "subgraph",
    "end",
    "direction",
];

pub(super) fn resembles(text: &str) -> bool {
    let mut lexer = Lexer::over(text, front_matter_length(text)..text.len());
    lexer.start_of_next();
    let mut words = lexer.rest().split([' ', '\n', ';']).filter(|word| !word.is_empty());
    let is_headed = words.next().is_some_and(|first| ["graph", "flowchart"].contains(&first))
        && words.next().is_some_and(|way| ["TD", "TB", "BT", "LR", "RL"].contains(&way));
    is_headed
        || lexer.rest().lines().take(3).any(|line| line.contains("-->") && !line.contains('#'))
}

/// The length of the settings that may stand between two lines of `---`.
fn front_matter_length(text: &str) -> usize {
    let inside = text.strip_prefix("---\n").and_then(|rest| rest.find("\n---\n"));
    inside.map_or(0, |length| length + "---\n\n---\n".len())
}

pub(super) fn read(builder: &mut Builder) -> Result<u32, Error> {
    let text = builder.text;
    let mut reader = Reader {
        lexer: Lexer::over(text, front_matter_length(text)..text.len()),
        drawn: Drawn::default(),
        subgraph: None,
    };
    loop {
        let lexer = &mut reader.lexer;
        lexer.take_while(|letter| letter.is_whitespace() || letter == ';');
        let (word, rest) = lexer
            .rest()
            .split_at(lexer.rest().find([' ', '\n', ';']).unwrap_or(lexer.rest().len()));
        if word.is_empty() {
            return reader.drawn.read(builder);
        } else if ["%%", "```", "#"].iter().any(|mark| word.starts_with(mark)) {
            lexer.take_while(|letter| letter != '\n');
        } else if STYLING.contains(&word) && !rest.trim_start_matches(' ').starts_with("--") {
            let at = lexer.at();
            let line = lexer.take_while(|letter| letter != '\n' && letter != ';');
            if word == "linkStyle" && line.replace(' ', "").split(',').any(hides) {
                return Err(lexer.fail(at, say::hidden_link()));
            }
            let words: Vec<&str> = line.split([' ', ',']).filter(|word| !word.is_empty()).collect();
            match (word, words.last().copied().and_then(role_named)) {
                ("class", Some(role)) => {
                    reader.drawn.shapes.extend(words[1..].iter().map(|id| (id.to_string(), role)))
                }
                ("subgraph" | "end", role) => reader.subgraph = role,
                _ => {}
            }
        } else {
            reader.statement(builder.budget)?;
        }
    }
}

fn hides(style: &str) -> bool {
    let ends = ["opacity:0", "width:0", "width:0px", ":hidden", "display:none", "stroke:none"];
    ends.iter().any(|end| style.ends_with(end))
}

struct Reader<'a> {
    lexer: Lexer<'a>,
    drawn: Drawn,
    /// The role that the open subgraph is named for.
    subgraph: Option<Role>,
}

impl Reader<'_> {
    fn skip_spaces(&mut self) {
        self.lexer.take_while(|letter| letter == ' ' || letter == '\t');
    }

    /// `A --> B & C --> D`
    fn statement(&mut self, budget: usize) -> Result<(), Error> {
        let mut parents = self.nodes()?;
        loop {
            let rest = self.lexer.rest();
            if rest.is_empty() || rest.starts_with(['\n', ';', '%', '#']) {
                return Ok(());
            }
            // An invisible link only keeps nodes in their places.
            if self.lexer.take_while(|letter| letter == '~').len() > 2 {
                parents = self.nodes()?;
                continue;
            }
            let label = self.arrow()?;
            let children = self.nodes()?;
            if self.drawn.edges.len() + parents.len() * children.len() > budget {
                return Err(super::over_budget(budget));
            }
            for from in &parents {
                for to in &children {
                    let edge = Edge { from: from.clone(), to: to.clone(), label: label.clone() };
                    self.drawn.edges.push(edge);
                }
            }
            parents = children;
        }
    }

    fn nodes(&mut self) -> Result<Vec<Piece>, Error> {
        let mut nodes = vec![self.node()?];
        while self.lexer.take_text("&") {
            nodes.push(self.node()?);
        }
        Ok(nodes)
    }

    /// An identifier, and any text in the brackets that give its shape.
    fn node(&mut self) -> Result<Piece, Error> {
        self.skip_spaces();
        let lexer = &mut self.lexer;
        let is_first = !lexer.text()[..lexer.at()].trim_end_matches(' ').ends_with(['>', '|', '-']);
        let id = identifier(lexer)?;
        let at = lexer.at();
        if !lexer.take_while(|letter| "[({>/\\".contains(letter)).is_empty() {
            let text = if lexer.take_text("\"") {
                lexer.take_until("\"", at)?
            } else {
                lexer.take_while(|letter| !"])}\n".contains(letter)).trim_end_matches(['/', '\\'])
            };
            if lexer.take_while(|letter| "])}/\\".contains(letter)).is_empty() {
                return Err(lexer.stuck());
            }
            self.drawn.labels.push((id.clone(), Piece { text: text.into(), at }));
        }
        let is_alone =
            lexer.rest().trim_start_matches(' ').starts_with(['\n', ';', '&']) && is_first;
        let class = if lexer.take_text(":::") { Some(identifier(lexer)?.text) } else { None };
        if let Some(role) = class
            .as_deref()
            .and_then(role_named)
            .or(self.subgraph.filter(|_| !self.drawn.shapes.contains_key(&id.text) && is_alone))
        {
            self.drawn.shapes.insert(id.text.clone(), role);
        }
        self.skip_spaces();
        Ok(id)
    }

    /// A link of any style, and its label: `-->`, `--x`, `-.->|left|` or `-- left -->`.
    fn arrow(&mut self) -> Result<Option<String>, Error> {
        let start = self.lexer.clone();
        let lexer = &mut self.lexer;
        let take_head =
            |lexer: &mut Lexer| [">", "x", "o"].iter().any(|head| lexer.take_text(head));
        let stem = lexer.take_while(|letter| "-=.".contains(letter));
        let mut label = None;
        if stem.len() < 2 && !lexer.rest().starts_with('>') {
            return Err(start.stuck());
        }
        if (stem == "-." || !take_head(lexer)) && stem.len() < 3 {
            let end = if stem == "-." { ".-" } else { stem };
            let text = lexer.take_until(end, start.at())?;
            let has_tail = !lexer.take_while(|letter| "-=".contains(letter)).is_empty();
            let is_closed = take_head(lexer) || has_tail || stem == "-.";
            if text.contains(['\n', ';']) || !is_closed {
                return Err(start.stuck());
            }
            label = Some(text);
        }
        self.skip_spaces();
        if self.lexer.take_text("|") {
            label = Some(self.lexer.take_until("|", self.lexer.at() - 1)?);
        }
        Ok(label.map(|label| label.trim().trim_matches('"').to_owned()))
    }
}
