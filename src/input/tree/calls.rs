//! Constructor calls under any class name: `Node("A", [Leaf(3), Leaf(5)])`.

use rustc_hash::FxHashMap;

use super::builder::Builder;
use super::fields::Fields;
use crate::base::error::Error;
use crate::base::limits::with_stack;
use crate::base::messages::tree as say;
use crate::game::{Role, TreeEdge};
use crate::input::lexer::{Kind, Leaf, Lexer};
use crate::input::literal::{Form, Literal};
use crate::input::words::{Key, is_null, role_named};

/// Whether a word is surely a class, and not one node's name such as `node2`.
fn is_class_word(word: &str) -> bool {
    let word = word.to_lowercase();
    let ends =
        ["node", "tree", "leaf", "terminal", "nó", "nodo", "folha", "::new", "!", ".of", "list"];
    ends.iter().any(|end| word.ends_with(end))
}

/// Whether a word is called, with commas between any arguments, in a way that only a class is.
pub(super) fn resembles(text: &str) -> bool {
    let mut lexer = Lexer::new(text);
    lexer.skip_declaration();
    let tokens = lexer.sample();
    // For each word that is called: how often, and whether with more than plain children.
    let mut calls: FxHashMap<&str, (usize, bool)> = FxHashMap::default();
    for (place, token) in tokens.iter().enumerate() {
        let (Kind::Word(word), [open, first, second, ..]) = (&token.kind, &tokens[place + 1..])
        else {
            continue;
        };
        let is_keyword = matches!(second.kind, Kind::Equals | Kind::Colon)
            && first.name().and_then(Key::named).is_some_and(|key| key != Key::Odds);
        let is_called = (open.kind == Kind::Open('(') && open.touches)
            || (open.kind == Kind::Open('{') && is_keyword)
            || (*word == "vec!" && open.opens());
        if !is_called || (role_named(word).is_some() && !is_class_word(word)) {
            continue;
        }
        let has_arguments = is_keyword
            || first.opens()
            || first.name().is_some_and(is_null)
            || (matches!(first.kind, Kind::Quoted(_)) && second.kind == Kind::Comma)
            || (first.is_number() && second.kind == Kind::Close(')'));
        let is_new = place > 0 && tokens[place - 1].kind == Kind::Word("new");
        let (count, shows) = calls.entry(word).or_default();
        (*count, *shows) = (*count + 1, *shows || has_arguments);
        if is_new || (is_class_word(word) && (*count > 1 || *shows)) || (*count > 1 && *shows) {
            return !tokens.iter().any(|token| matches!(token.kind, Kind::Arrow | Kind::Tilde));
        }
    }
    false
}

pub(super) fn read(builder: &mut Builder) -> Result<u32, Error> {
    let whole = Literal::parse(builder.text, builder.budget)?;
    let mut reader = Reader {
        builder,
        uses: FxHashMap::default(),
        numbers_are_children: true,
        inner_values: Vec::new(),
    };
    for literal in whole.descendants() {
        let Form::Call(word, arguments) = &literal.form else { continue };
        *reader.uses.entry(word).or_default() += 1;
        let holds_children = |argument: &Literal| argument.is_list() || argument.key.is_some();
        let is_leaf = arguments.iter().all(|argument| argument.members().is_empty())
            && arguments.iter().filter(|argument| argument.leaf().is_some()).count() == 1;
        if is_leaf || arguments.iter().any(holds_children) {
            reader.numbers_are_children = false;
        }
    }
    let root = reader.node(&whole)?.node;
    reader.settle_inner_values();
    Ok(root)
}

struct Reader<'a, 'b, 'l> {
    builder: &'b mut Builder<'a>,
    /// How often each word is called.
    uses: FxHashMap<&'l str, usize>,
    /// Whether the tree is written as `Node(Node(3, 12), 4)`, with no lists and no `Leaf(3)`.
    numbers_are_children: bool,
    /// The inner nodes that were given a number.
    inner_values: Vec<u32>,
}

impl<'l> Reader<'_, '_, 'l> {
    fn fail(&self, literal: &Literal, message: crate::base::messages::Text) -> Error {
        Error::input(message).at(self.builder.text, literal.at)
    }

    fn node(&mut self, literal: &'l Literal) -> Result<TreeEdge, Error> {
        let mut fields = Fields::at(literal.at);
        match (&literal.form, literal.members()) {
            (Form::Call(word, arguments), _) => self.call(&mut fields, word, arguments)?,
            // A chance node may list `(0.5, Leaf(3))` or `(Leaf(3), 0.5)`.
            (Form::Tuple(_), [odds, child] | [child, odds])
                if matches!(child.form, Form::Call(..)) && odds.score().is_some() =>
            {
                return Ok(TreeEdge { odds: odds.score(), ..with_stack(|| self.node(child))? });
            }
            (Form::List(_), []) => return Err(self.fail(literal, say::no_children())),
            (Form::List(_), members) => fields.children.extend(members),
            _ => match literal.leaf() {
                Some(value) => fields.label.value = Some(value),
                None => return Err(self.fail(literal, say::not_a_node()).hint(say::call_forms())),
            },
        }
        let edge = std::mem::take(&mut fields.label).add_to(self.builder)?;
        for &member in &fields.children {
            let mut child = with_stack(|| self.node(member))?;
            child.name =
                child.name.or(member.key.as_deref().and_then(super::builder::printable_name));
            self.builder.node(edge.node).children.push(child);
        }
        fields.apply_odds(self.builder, edge.node)?;
        if !fields.children.is_empty() && self.builder.node(edge.node).value.is_some() {
            self.inner_values.push(edge.node);
        }
        Ok(edge)
    }

    fn call<'t>(
        &mut self,
        fields: &mut Fields<'l, 't>,
        word: &str,
        arguments: &'l [Literal<'t>],
    ) -> Result<(), Error> {
        fields.label.role = role_named(word.trim_end_matches("::new"));
        let is_class = is_class_word(word) || self.uses.get(word).is_some_and(|&uses| uses > 1);
        if fields.label.role.is_none() && !is_class {
            fields.label.name = Some(word.into());
        }
        let mut has_list = false;
        for argument in arguments {
            let label = &mut fields.label;
            match &argument.form {
                _ if argument.key.is_some() => fields.read(self.builder, argument)?,
                Form::Null => {}
                Form::Call(..) => fields.children.push(argument),
                Form::Number(_) | Form::Unknown if self.numbers_are_children => {
                    fields.children.push(argument)
                }
                Form::Number(_) | Form::Unknown if label.value.is_none() => {
                    label.value = argument.leaf()
                }
                Form::List(members) | Form::Tuple(members) | Form::Object(members) if !has_list => {
                    has_list = true;
                    fields.children.extend(members);
                }
                Form::Text(text) => {
                    match role_named(text.rsplit(['.', ':']).next().unwrap_or(text)) {
                        Some(role) => label.role = Some(role),
                        None if label.name.is_none() || label.name.as_deref() == Some(word) => {
                            label.name = Some(text.to_string());
                        }
                        None => {
                            return Err(self
                                .fail(argument, say::unknown_argument())
                                .hint(say::call_forms()));
                        }
                    }
                }
                Form::Flag(is_max) if label.role.is_none() => {
                    label.role = Some(if *is_max { Role::Max } else { Role::Min });
                    self.builder.note(say::flag_as_role());
                }
                _ => {
                    return Err(self
                        .fail(argument, say::unknown_argument())
                        .hint(say::call_forms()));
                }
            }
        }
        // `Node("7")` is a leaf.
        let label = &mut fields.label;
        if fields.children.is_empty() && label.value.is_none() {
            label.value =
                label.name.as_deref().and_then(crate::base::score::Score::read).map(Leaf::Number);
            label.name.take_if(|_| label.value.is_some());
        }
        fields.check_strangers(self.builder)
    }

    /// One number on every inner node is a placeholder. Different numbers are estimates.
    fn settle_inner_values(self) {
        let Reader { builder, inner_values, .. } = self;
        let Some(first) = inner_values.first().and_then(|&node| builder.node(node).value.clone())
        else {
            return;
        };
        if inner_values.iter().any(|&node| builder.node(node).value.as_ref() != Some(&first)) {
            return builder.note(say::value_before_children());
        }
        for node in inner_values {
            builder.node(node).value = None;
        }
        builder.note(say::placeholder(first));
    }
}
