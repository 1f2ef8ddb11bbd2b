//! A page that was saved as homework: its exercise is fixed, and nothing shows the solution.

use crate::base::messages::page as say;
use crate::page::action::{Action, Manner, Part};
use crate::page::files::ANSWERS;
use crate::page::memory::Memory;
use crate::page::scene::Scene;
use crate::page::widget::{Field, Tone, Widget, Writer};

/// More than any file of answers has.
const MOST_BYTES: usize = 300_000;

pub(in crate::page) fn is_allowed(memory: &Memory, action: &Action) -> bool {
    let is_guided = memory.homework == Some(Manner::Guided);
    match action {
        // A first answer counts, and so cannot be taken back.
        Action::Undo | Action::Redo | Action::Answer { part: Part::Clear, .. } => !is_guided,
        Action::Answer { part: Part::Reveal, .. } => false,
        Action::Answer { part: Part::Reply, text } => text != "?",
        // The moves that symmetry keeps are checked, since the tree grows from them.
        Action::Answer { part: Part::Check, .. } => memory.work().is_picking(),
        Action::Answer { .. } | Action::Tap { .. } | Action::File { .. } => true,
        Action::Name { .. } | Action::Number { .. } | Action::Language { .. } => true,
        Action::Open { .. } | Action::Resize { .. } | Action::Recall { .. } | Action::Forget => {
            true
        }
        Action::Halted { .. } | Action::Retry => true,
        _ => false,
    }
}

/// The student's name and number, and the buttons that save the answers and open them again.
pub(super) fn handing_in(memory: &Memory) -> Vec<Widget> {
    let write = Writer(memory.lang());
    let name = Field::new(
        write.say(say::your_name()),
        &memory.student.name,
        Action::Name { text: String::new() },
    );
    let number = Field::new(
        write.say(say::your_number()),
        &memory.student.number,
        Action::Number { text: String::new() },
    );
    vec![
        Widget::Field(name),
        Widget::Field(number),
        Widget::Download { label: write.say(say::save_answers()), file: ANSWERS },
        Widget::Upload { label: write.say(say::open_answers()), most: MOST_BYTES },
    ]
}

/// Takes from a scene all that homework does not allow, and adds the means to hand it in.
pub(super) fn narrow(memory: &Memory, scene: &mut Scene) {
    let write = Writer(memory.lang());
    scene.bar.clear();
    for widgets in [&mut scene.main, &mut scene.detail] {
        keep_allowed(widgets, memory);
    }
    let about = if memory.homework == Some(Manner::Guided) {
        say::first_counts()
    } else {
        say::about_handing_in()
    };
    scene.side = vec![write.heading(say::hand_in()), write.paragraph(Tone::Faint, about)];
    scene.side.extend(handing_in(memory));
}

fn keep_allowed(widgets: &mut Vec<Widget>, memory: &Memory) {
    widgets.retain_mut(|widget| match widget {
        Widget::Button(button) => {
            button.action.as_ref().is_none_or(|action| is_allowed(memory, action))
        }
        Widget::Group { widgets, .. } => {
            keep_allowed(widgets, memory);
            true
        }
        _ => true,
    });
}
