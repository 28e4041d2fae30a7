use critlab_engine::dnd::Rolls;
use critlab_page::Parts;
use critlab_page::widgets::{Editor, Fold, Icon, action_button, remove_button, segmented, tabs, toggle};
use critlab_present::{Language, say};
use yew::prelude::*;

use crate::dice_field::dice_field;

const NOTATION: [(&str, &str); 6] = [
    ("4d6kh3 2d20kl1 4d6dl1", "keep"),
    ("2d6ro<=2 1d8rr1", "reroll"),
    ("2d6min3", "floor"),
    ("1d6! 1d6!>=5", "explode"),
    ("(8d6)/2 1d4*10 max(1d6,3)", "arithmetic"),
    ("/r\u{a0}2d6[fire] 7\u{a0}(2d6)\u{a0}fire", "pasted"),
];

pub fn parts(rolls: &Editor<Rolls>) -> Parts {
    let language = rolls.language();
    let (list, dialect) = (rolls.part(|it| &mut it.expressions), rolls.part(|it| &mut it.dialect));
    let count = list.value.len();
    let fields = (0..count).map(|index| {
        let label = say!(language, "rolls-expression", number = index + 1);
        html! {
            <div class="removable">
                { dice_field(label.clone(), list.item(index), &dialect) }
                { remove_button(say!(language, "remove", name = label), list.remover(index)) }
            </div>
        }
    });
    let add = list.inserter(count, list.value[count - 1].clone());
    let controls = html! {
        <>
            <div class="fields">{ for fields }</div>
            <div class="actions">{ action_button(Icon::Plus, say!(language, "rolls-add"), add) }</div>
            { toggle("rolls-fractions", &rolls.part(|it| &mut it.fractions)) }
            { segmented("rolls-dialect", "dialect", &dialect) }
            <Fold title={say!(language, "rolls-notation")} settings={None::<String>} content={move |()| notation(language)} />
        </>
    };
    Parts { controls, chart_switch: tabs("rolls-chart", &rolls.part(|it| &mut it.chart)), ..Parts::default() }
}

fn notation(language: Language) -> Html {
    let entries = NOTATION.map(|(samples, meaning)| {
        html! {
            <div>
                <dt>{ for samples.split(' ').map(|sample| html! { <code>{ sample }</code> }) }</dt>
                <dd class="help">{ say!(language, format!("rolls-notation.{meaning}")) }</dd>
            </div>
        }
    });
    html! { <dl class="notation">{ for entries }</dl> }
}
