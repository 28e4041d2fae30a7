use super::Preset;

const RULES: &str = include_str!("../../../../../static/data/dnd-rules.json");

#[test]
fn an_unknown_field_is_refused_in_every_object() {
    serde_json::from_str::<Vec<Preset>>(RULES).unwrap();
    for (brace, _) in RULES.match_indices('{') {
        let (before, after) = RULES.split_at(brace + 1);
        let misspelt = format!(r#"{before}"misspelt":0,{after}"#).leak();
        let refusal = serde_json::from_str::<Vec<Preset>>(misspelt).err().map(|error| error.to_string());
        assert!(refusal.is_some_and(|refusal| refusal.contains("`misspelt`")), "before {after:.60}");
    }
}
