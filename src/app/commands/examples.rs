//! `plytree examples`.

use super::Exit;
use crate::app::request::samples;
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::messages::{Lang, command as say};
use crate::show::render::Format;
use crate::show::{Column, Object, Report, Table};

pub(super) fn run(format: Format, context: &Context) -> Result<Exit, Error> {
    let mut report = Report::new(context.lang());
    let columns = vec![
        Column::left(report.say(say::sample())),
        Column::left(report.say(say::about())).wrapping(true),
    ];
    let rows = samples::SAMPLES
        .iter()
        .map(|sample| vec![sample.name.into(), report.say((sample.about)())])
        .collect();
    report.table(Table { columns, rows });
    report.paragraph(say::try_sample());
    let entry = |sample: &samples::Sample| {
        let about = (sample.about)();
        Object::default()
            .put("name", sample.name)
            .put("about", about.get(Lang::En))
            .put("game", sample.game)
            .put("text", sample.text)
    };
    let document = Object::document(Object::default())
        .put("results", samples::SAMPLES.iter().map(entry).collect::<Vec<_>>());
    context.report(format, report, document, "results")?;
    Ok(Exit::Done)
}
