//! `plytree examples`, `plytree completions` and `plytree man`.

use clap_complete::Shell;

use crate::cli::context::Context;
use crate::cli::{Verdict, command, samples};
use crate::error::Error;
use crate::messages::{Lang, command as say};
use crate::present::{Column, Object, Report, Table};
use crate::render::Format;

pub(in crate::cli) fn examples(context: &Context) -> Result<Verdict, Error> {
    let format = context.format(&Format::REPORTS)?;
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
    Ok(Verdict::Done)
}

fn refuse_format(context: &Context) -> Result<(), Error> {
    let refusal = |format: Format| Err(Error::input(say::format_not_offered(format.to_string())));
    context.asked_format.map_or(Ok(()), refusal)
}

pub(in crate::cli) fn completions(shell: Shell, context: &Context) -> Result<Verdict, Error> {
    refuse_format(context)?;
    // clap_complete panics on a failed write, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), "plytree", &mut script);
    context.write(|out| Ok(out.write_all(&script)?))?;
    Ok(Verdict::Done)
}

/// One page: the program, then each command.
pub(in crate::cli) fn man(context: &Context) -> Result<Verdict, Error> {
    refuse_format(context)?;
    let mut program = command();
    program.build();
    context.write(|out| {
        clap_mangen::Man::new(program.clone()).render(out)?;
        for command in program.get_subcommands().filter(|command| command.get_name() != "help") {
            let (man, mut section) = (clap_mangen::Man::new(command.clone()), Vec::new());
            man.render_description_section(&mut section)?;
            man.render_options_section(&mut section)?;
            let section = String::from_utf8_lossy(&section).replace(".SH ", ".SS ");
            write!(out, ".SH \"PLYTREE {}\"\n{section}", command.get_name().to_uppercase())?;
        }
        Ok(())
    })?;
    Ok(Verdict::Done)
}
