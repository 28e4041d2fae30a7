use critlab_present::{Cell, Table};
use yew::prelude::*;

/// About how many letters of a table fit across a phone, with one between columns.
const PHONE_LETTERS: usize = 42;

pub fn table(table: &Table) -> Html {
    let is_prose =
        |column: usize| table.rows.first().and_then(|row| row.get(column)).is_some_and(|cell| cell.is_prose);
    // A phone shows each row of a wide table as a block, in which each cell has its column's name.
    let is_wide = least_width(table) > PHONE_LETTERS;
    let rows = table.rows.iter().map(|row| {
        let cells = row.iter().zip(&table.columns).enumerate();
        html! { <tr>{ for cells.map(|(column, (content, name))| cell(content, column == 0, is_wide.then_some(name))) }</tr> }
    });
    html! {
        <div class={classes!("table", is_wide.then_some("wide"))}>
            <h2>{ &table.title }</h2>
            <div class="scroller" tabindex="0"><table aria-label={table.title.clone()}>
                <thead><tr>{ for table.columns.iter().enumerate().map(|(column, name)| html! { <th scope="col" class={is_prose(column).then_some("prose")}>{ name }</th> }) }</tr></thead>
                <tbody>{ for rows }</tbody>
            </table></div>
        </div>
    }
}

/// In letters, with every text wrapped at each of its spaces.
fn least_width(table: &Table) -> usize {
    let longest_word =
        |text: &String| text.split(' ').map(|word| word.chars().count()).max().unwrap_or_default();
    let widths = table.columns.iter().enumerate().map(|(column, name)| {
        let cells = table.rows.iter().filter_map(|row| row.get(column));
        let texts = cells.flat_map(|cell| cell.detail.iter().chain([&cell.text])).chain([name]);
        texts.map(longest_word).max().unwrap_or_default() + 1
    });
    widths.sum()
}

fn cell(cell: &Cell, is_heading: bool, column: Option<&String>) -> Html {
    let class = classes!(cell.current.then_some("current"), cell.is_prose.then_some("prose"));
    let content =
        html! { <>{ &cell.text }if let Some(detail) = &cell.detail { { " " }<small>{ detail }</small> }</> };
    if is_heading {
        html! { <th scope="row" {class}>{ content }</th> }
    } else {
        html! { <td {class} data-column={column.cloned()}>{ content }</td> }
    }
}
