use super::entries::Data;

const MANA: &str = include_str!("../../../../static/data/mana.json");

#[test]
fn an_unknown_field_is_refused_in_every_object() {
    serde_json::from_str::<Data>(MANA).unwrap();
    for (brace, _) in MANA.match_indices('{') {
        let (before, after) = MANA.split_at(brace + 1);
        let misspelt = format!(r#"{before}"misspelt":0,{after}"#).leak();
        let refusal = serde_json::from_str::<Data>(misspelt).err().map(|error| error.to_string());
        assert!(refusal.is_some_and(|refusal| refusal.contains("`misspelt`")), "before {after:.60}");
    }
}
