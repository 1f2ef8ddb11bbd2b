//! What a comparison's evaluations are called.

use crate::game::eval::Parameter;
use crate::lab::Contender;
use crate::show::Object;

/// `w=2, v=1`.
pub(crate) fn settings<'a>(parameters: impl IntoIterator<Item = &'a Parameter>) -> String {
    let setting =
        |parameter: &Parameter| format!("{}={}", parameter.name, parameter.value.typeset());
    parameters.into_iter().map(setting).collect::<Vec<_>>().join(", ")
}

/// The label, with the parameters' values.
pub(crate) fn full_label(contender: &Contender) -> String {
    if contender.parameters.is_empty() {
        return contender.label.clone();
    }
    format!("{} ({})", contender.label, settings(&contender.parameters))
}

/// The keys that tell a contender from the others.
pub(super) fn identify(contender: &Contender) -> Object {
    let object =
        Object::default().put("eval", contender.label.as_str()).put("depth", contender.depth);
    if contender.parameters.is_empty() {
        return object;
    }
    let values = contender
        .parameters
        .iter()
        .fold(Object::default(), |all, one| all.score(&one.name, &one.value));
    object.put("parameters", values)
}
