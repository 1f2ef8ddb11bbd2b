//! Compare, for searches: which algorithms and orders, and how much work each takes.

use super::results::Chart;
use super::{arguments, field};
use crate::app::commands::savings::measure;
use crate::app::request::Link;
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::messages::{Text, page as say};
use crate::lab::savings::Method;
use crate::page::action::Action;
use crate::page::widget::{self, Shape, Widget, Writer};
use crate::search::Order;
use crate::show::phrases;

const METHODS: [Method; 4] =
    [Method::Minimax, Method::AlphaBeta, Method::AlphaBetaWithTable, Method::NegaScout];
const ORDERS: [Order; 5] = [Order::Best, Order::Eval, Order::Left, Order::Random, Order::Worst];

pub(super) struct Counted {
    pub(super) title: String,
    pub(super) table: Vec<Widget>,
    pub(super) chart: Chart,
}

/// The words of an option that takes several.
pub(super) fn words(form: &Link, name: &str) -> Vec<String> {
    form.all(name).iter().flat_map(|text| text.split(',')).map(str::to_owned).collect()
}

pub(super) fn widgets(form: &Link, error: Option<&Error>, write: Writer) -> Vec<Widget> {
    let check = |name: &str, word: &str, label: Text| Widget::Check {
        label: write.say(label.capitalized()),
        is_on: words(form, name).iter().any(|given| given == word),
        action: Action::Toggle { name: name.into(), word: word.into() },
    };
    let mut widgets = vec![write.heading(say::algorithms())];
    widgets.extend(METHODS.map(|method| check("algorithm", method.keyword(), method.name())));
    widgets.push(write.heading(say::orders()));
    widgets.extend(ORDERS.map(|order| check("order", order.keyword(), phrases::order(order))));
    widgets.push(
        Shape::Bar
            .of([field(form, "depth", "1-5", error, write), field(form, "eval", "", error, write)]),
    );
    widgets
}

pub(super) fn count(link: &Link, context: &Context) -> Result<Counted, Error> {
    let write = Writer(context.lang());
    let savings = measure(&arguments(link)?, context)?;
    let mut table = widget::of_report(&savings.describe(write.0).0);
    table.remove(0);
    Ok(Counted { title: write.say(savings.heading()), table, chart: Chart(savings.plot()) })
}
