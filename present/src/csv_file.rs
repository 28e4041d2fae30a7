//! A chart's values as CSV that Excel opens properly in the player's language.

use crate::table::row;
use crate::{Axis, Chart, Language, Unit};

/// Without it Excel takes UTF-8 for the system's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl Chart {
    pub fn csv(&self, language: Language) -> Result<Vec<u8>, String> {
        let delimiter = if language.decimal_mark() == "," { b';' } else { b',' };
        let mut writer = csv::WriterBuilder::new()
            .delimiter(delimiter)
            .terminator(csv::Terminator::CRLF)
            .from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
        let names = self.series.iter().map(|series| match series.name == self.y.title {
            true => heading(&self.y),
            false => as_text(format!("{}: {}", series.name, heading(&self.y))),
        });
        let lines = self.xs.iter().enumerate().map(|(index, &x)| {
            let ys = self.series.iter().map(|series| series.y(index).map(|y| number(y, language)));
            let x = self.x_names.get(index).cloned().map_or_else(|| number(x, language), as_text);
            row(x, ys.map(Option::unwrap_or_default))
        });
        for line in [row(heading(&self.x), names)].into_iter().chain(lines) {
            writer.write_record(line).map_err(|error| error.to_string())?;
        }
        writer.into_inner().map_err(|error| error.to_string())
    }
}

fn heading(axis: &Axis) -> String {
    if axis.unit == Unit::Percent { format!("{}, %", axis.title) } else { axis.title.clone() }
}

/// To twelve digits, which drops the noise of floats.
fn number(value: f64, language: Language) -> String {
    let rounded: f64 = format!("{value:.12e}").parse().unwrap_or(value);
    let text =
        if rounded != 0.0 && rounded.abs() < 1e-9 { format!("{rounded:E}") } else { rounded.to_string() };
    text.replace('.', language.decimal_mark())
}

/// A spreadsheet would run a name such as `=1+1` or `-5/+10` as a formula.
fn as_text(name: String) -> String {
    if name.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{name}") } else { name }
}
