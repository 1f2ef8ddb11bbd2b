//! What an option is called: its flag in a terminal, and its field's label on the page.

use super::{Place, Text, labels, options};

impl Text {
    /// The option with this name: `--depth`, or `“Depth”`.
    pub(crate) fn option(name: &str) -> Text {
        Text::setting(name, "")
    }

    /// The option of a flag such as `--depth` or `--cut strict`.
    pub(crate) fn flag(flag: &str) -> Text {
        let (flag, value) = flag.split_once(' ').unwrap_or((flag, ""));
        Text::setting(flag.trim_start_matches('-'), value)
    }

    /// An option with a value: `--cut strict`, or `“Cut rule: no cut at equal values”`.
    pub(crate) fn setting(name: &str, value: &str) -> Text {
        let (name, value) = (name.to_owned(), value.to_owned());
        Text::later(move |wording| {
            let field = if wording.place == Place::Page { label(&name) } else { None };
            let text = match field {
                Some(label) if value.is_empty() => options::quoted(label),
                Some(label) => options::quoted(options::explained(label, choice(&name, &value))),
                None => return format!("--{name} {value}").trim_end().into(),
            };
            text.get(wording.lang).into()
        })
    }
}

/// The label of an option's field. One without a label has no field.
pub(crate) fn label(name: &str) -> Option<Text> {
    labels::TOPIC.find(format!("labels-{name}"))
}

/// One of an option's values, as the page calls it.
pub(crate) fn choice(name: &str, word: &str) -> Text {
    use super::{monte_carlo, report};
    match (name, word) {
        (_, "on") => options::on(),
        (_, "off") => options::off(),
        ("direction", "down") => options::down(),
        ("direction", "right") => options::right(),
        ("preset", "galo") => options::preset_galo(),
        ("preset", "aima") => options::preset_aima(),
        ("preset", "cs188") => options::preset_cs188(),
        ("order", "left") => report::order_left(),
        ("order", "right") => report::order_right(),
        ("order", "stack") => report::order_stack(),
        ("order", "eval") => report::order_eval(),
        ("order", "best") => report::order_best(),
        ("order", "worst") => report::order_worst(),
        ("order", "previous") => report::order_previous(),
        ("order", "fewest") => report::order_fewest(),
        ("order", "random") => report::order_random(),
        ("credit", "mover") => monte_carlo::credit_mover(),
        ("credit", "root") => monte_carlo::credit_root(),
        ("credit", "single") => monte_carlo::credit_single(),
        ("cut", "equal") => report::cut_equal(),
        ("cut", "strict") => report::cut_strict(),
        ("returns", "soft") => report::returns_soft(),
        ("returns", "bound") => report::returns_bound(),
        ("returns", "clamp") => report::returns_clamp(),
        _ => labels::TOPIC.find(format!("labels-{name}-is-{word}")).unwrap_or(Text::plain(word)),
    }
}
