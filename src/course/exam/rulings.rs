//! The teacher's own marks: for prose, for work on paper, and where they overrule the key.

use std::path::Path;

use super::{Submission, rounded};
use crate::base::error::Error;
use crate::base::messages::{Lang, command, marks as say, printable};
use crate::course::answers::{Form, Typed};

/// One row of the file.
struct Ruling {
    line: u64,
    student: String,
    question: usize,
    mark: f64,
    comment: String,
}

#[derive(Default)]
pub(crate) struct Rulings(Vec<Ruling>);

impl Rulings {
    /// It stands beside the set's record, and `mark` never writes to it.
    pub(crate) const FILE: &str = "my-marks.csv";
    pub(crate) const BLANK: &str = "student,question,mark,comment\n";

    /// Reads the rows below the headings, with commas, semicolons or tabs.
    pub(crate) fn read(text: &str, lang: Lang) -> Result<Rulings, Error> {
        let is_headings = |line: &&str| line.to_lowercase().contains("student");
        let above = text.lines().take_while(|line| !is_headings(line)).count() as u64;
        let headings =
            text.lines().find(is_headings).ok_or_else(|| Error::input(say::ruling_form()))?;
        let separator = headings.bytes().find(|byte| b",;\t".contains(byte)).unwrap_or(b',');
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
        let mut columns = None;
        let mut rulings = Vec::new();
        let body: String = text.split_inclusive('\n').skip(above as usize).collect();
        for row in reader.from_reader(body.as_bytes()).records() {
            let row = row.map_err(|error| Error::custom(error.to_string()))?;
            let column = |name| row.iter().position(|cell| cell.eq_ignore_ascii_case(name));
            let Some(columns) = columns else {
                columns = Some(["student", "question", "mark", "comment"].map(column));
                continue;
            };
            let [student, question, mark, comment] =
                columns.map(|at| at.and_then(|at| row.get(at)).unwrap_or_default());
            // A row without a mark is one that is yet to be filled in.
            if mark.is_empty() && columns[2].is_some() {
                continue;
            }
            let line = above + row.position().map_or(0, csv::Position::line);
            let question =
                question.trim_start_matches(['q', 'Q']).trim_end_matches(".0").parse().ok();
            let mark = Typed::read(mark).ok().map(|typed| rounded(typed.score.to_f64()));
            // In `7,2,3,5` the 5 is likelier half a point than a comment.
            let is_split = separator == b',' && comment.parse::<u32>().is_ok();
            let (Some(question), Some(mark), false) =
                (question, mark, student.is_empty() || is_split)
            else {
                return Err(in_line(Error::input(say::ruling_form()), line, lang));
            };
            rulings.push(Ruling {
                line,
                student: printable(student),
                question,
                mark,
                comment: printable(comment),
            });
        }
        Ok(Rulings(rulings))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A form with only a name, for each student who has none among these files. They must have a
    /// mark for each of the `searched` questions, or the name is likelier a slip.
    pub(crate) fn absent(
        &self,
        files: &[(&str, &Form)],
        searched: &[usize],
        lang: Lang,
    ) -> Result<Vec<Form>, Error> {
        let mut forms: Vec<Form> = Vec::new();
        for ruling in &self.0 {
            let is_known = files.iter().any(|(file, form)| ruling.is_for(file, form))
                || forms.iter().any(|form| ruling.is_for("", form));
            if is_known {
                continue;
            }
            let form = Form { name: ruling.student.clone(), ..Form::default() };
            let is_marked = |number: usize| {
                self.0.iter().any(|other| other.question == number && other.is_for("", &form))
            };
            if let Some(&number) = searched.iter().find(|number| !is_marked(**number)) {
                let names: Vec<&str> = files.iter().map(|(_, form)| form.name.as_str()).collect();
                let error = Error::input(say::ruling_for_nobody(&ruling.student, number));
                return Err(in_line(error.nearest(&ruling.student, &names), ruling.line, lang));
            }
            forms.push(form);
        }
        Ok(forms)
    }

    /// Gives each ruling to its one script.
    pub(crate) fn apply(
        &self,
        scripts: &mut [(&str, &mut Submission)],
        lang: Lang,
    ) -> Result<(), Error> {
        for ruling in &self.0 {
            let refuse = |message| in_line(Error::input(message), ruling.line, lang);
            let mut named =
                scripts.iter_mut().filter(|(file, script)| ruling.is_for(file, script.form));
            let (Some((_, script)), None) = (named.next(), named.next()) else {
                return Err(refuse(say::ruling_for_several(&ruling.student)));
            };
            let question =
                ruling.question.checked_sub(1).and_then(|place| script.questions.get_mut(place));
            let question =
                question.ok_or_else(|| refuse(say::no_such_question(ruling.question)))?;
            if !(0.0..=question.out_of).contains(&ruling.mark) {
                return Err(refuse(say::ruling_too_high(question.out_of.to_string())));
            }
            if question.ruling.replace((ruling.mark, ruling.comment.clone())).is_some() {
                return Err(refuse(say::ruling_twice(&ruling.student, ruling.question)));
            }
        }
        Ok(())
    }
}

impl Ruling {
    /// A student goes by their number, their name, both, or their file.
    fn is_for(&self, file: &str, form: &Form) -> bool {
        let student = Form::folded(&self.student);
        // A spreadsheet drops the zeros before a number.
        let is_number = student.trim_start_matches('0')
            == Form::folded(&form.number).trim_start_matches('0')
            && !form.number.is_empty();
        is_number
            || [&form.name, &form.student()].iter().any(|own| Form::folded(own) == student)
            || Path::new(file).ends_with(&self.student)
            || Path::new(file).with_extension("").ends_with(&self.student)
    }
}

fn in_line(error: Error, line: u64, lang: Lang) -> Error {
    error.within(command::batch_line(line).get(lang))
}
